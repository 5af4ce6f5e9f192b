import type { Seat } from "../../engine/game";
import { at } from "../../engine/lists";
import { isOpenEnded } from "../../engine/match";
import type { CutShort } from "../../engine/record";
import type { Caller } from "../identity/caller";
import { Refusal } from "../refusal";
import type { Site } from "../site";
import type { Table } from "../store/format";
import { actAsSeat } from "./act";
import { changePlayer } from "./players";
import { isInPlay, mayEndMatch } from "./position";
import { finishMatch, playOn } from "./progress";
import { withRemark } from "./talk";
import type { TableView } from "./view";

function requirePlay(table: Table): void {
  if (isInPlay(table)) return;
  throw new Refusal("illegal", table.stage.is === "open" ? "The match has not begun." : "The match is over.");
}

/** The seat leaves the match, by its own wish or for want of time. */
export function forfeited(
  table: Table,
  { by, seat }: CutShort & { by: "resignation" | "time" },
  now: number,
): Table {
  if (at(table.players, seat).resigned) return table;
  requirePlay(table);
  const next = changePlayer(table, seat, { resigned: true });
  const left = next.players.filter((player) => !player.resigned);
  return left.length > 1 && left.some(({ computer }) => !computer)
    ? playOn(withRemark(next, { is: by, seat, text: "", at: now }), now)
    : finishMatch(next, { by, seat }, now);
}

function ended(table: Table, seat: Seat, now: number): Table {
  if (table.stage.is === "over" && table.stage.by === "agreement") return table;
  requirePlay(table);
  if (mayEndMatch(table, seat)) return finishMatch(table, { by: "agreement", seat }, now);
  throw new Refusal(
    "illegal",
    isOpenEnded(table.goal)
      ? "You have moved in this round. You can end the match once it is over."
      : "Only an open-ended match can be ended early. You can resign instead.",
  );
}

export async function resign(site: Site, id: string, caller: Caller): Promise<TableView> {
  return actAsSeat(site, id, caller, (table, seat) =>
    forfeited(table, { by: "resignation", seat }, site.clock.now()),
  );
}

export async function endMatch(site: Site, id: string, caller: Caller): Promise<TableView> {
  return actAsSeat(site, id, caller, (table, seat) => ended(table, seat, site.clock.now()));
}
