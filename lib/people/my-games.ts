import type { Seat } from "../../engine/game";
import { at } from "../../engine/lists";
import { listed, points, who } from "../../engine/words";
import { holderOf, type Caller } from "../identity/caller";
import { logFault } from "../log";
import type { Site } from "../site";
import type { Table } from "../store/format";
import { placeOnShelf, readMyTurns, readShelf, unshelve, type Shelf, type Shelved } from "../store/shelves";
import { findTables } from "../store/tables";
import { gameOf, stateOf } from "../tables/position";
import { castOf, describeEnding, describeStandings } from "../tables/results";
import { viewTable, type TableView } from "../tables/view";

export const PAGE_SIZE = 12;

/** A line of My games. It holds public facts only. */
export interface GameLine {
  id: string;
  title: string;
  others: string;
  state: "my-turn" | "waiting" | "open" | "over";
  score: string | null;
  /** The last move, or how it ended. */
  latest: string | null;
  /** When the wait began, or the match ended. */
  since: number;
  deadline: number | null;
}

export interface Held {
  table: Table;
  seat: Seat;
}

/** The tables behind some entries of a shelf. Lobbies that have expired are left out, and tidied away. */
export async function loadHeld(
  site: Site,
  holder: string,
  entries: readonly Shelved[],
): Promise<{ held: Held[]; unreadable: string[] }> {
  const ids = entries.map(({ id }) => id);
  const found = await findTables(site.store, ids);
  const gone = entries.filter((_, index) => found[index] === "gone");
  if (gone.length > 0) site.afterAnswer(() => unshelve(site.store, holder, gone));
  const held = found.flatMap((table, index) => {
    const { seat } = at(entries, index);
    return typeof table === "object" && table.players[seat] ? [{ table, seat }] : [];
  });
  return { held, unreadable: ids.filter((_, index) => found[index] === "unreadable") };
}

function roundFacts(table: Table, view: TableView): { score: string | null; latest: string | null } {
  if (table.stage.is !== "round") return { score: null, latest: view.choice?.words ?? describeEnding(view) };
  const game = gameOf(table);
  const cast = castOf(view);
  const state = stateOf(game, table.stage.round);
  const scores = game.scores?.(state).map((score, seat) => `${who(cast, seat)} ${points(score)}`);
  const latest = game.postcard(game.view(state, null), cast.names).news.at(-1);
  return { score: scores?.join(" · ") ?? null, latest: latest ?? null };
}

function lineOf(site: Site, { table, seat }: Held): GameLine {
  const view = viewTable(site, table, seat);
  const { score, latest } = roundFacts(table, view);
  const standings = describeStandings(view);
  const mine = at(view.players, seat).waiting;
  const [wait] = mine ? [mine] : view.players.flatMap(({ waiting }) => (waiting ? [waiting] : []));
  return {
    id: table.id,
    title: view.title,
    others: listed(castOf(view).names.filter((_, other) => other !== seat)),
    state: view.status === "playing" ? (mine ? "my-turn" : "waiting") : view.status,
    score: [score, standings && `Match: ${standings}`].filter(Boolean).join(". ") || null,
    latest,
    since: wait?.since ?? (table.stage.is === "over" ? table.stage.at : table.createdAt),
    deadline: wait?.deadline ?? null,
  };
}

/** One page of a shelf, counting from 1. It costs the same however many tables there are. */
export async function myGames(
  site: Site,
  caller: Caller,
  shelf: Shelf,
  page: number,
): Promise<{ lines: GameLine[]; unreadable: string[]; hasMore: boolean }> {
  const holder = holderOf(caller);
  if (holder === null) return { lines: [], unreadable: [], hasMore: false };
  const entries = await readShelf(site.store, holder, shelf, (page - 1) * PAGE_SIZE, PAGE_SIZE + 1);
  const { held, unreadable } = await loadHeld(site, holder, entries.slice(0, PAGE_SIZE));
  const place = ({ table, seat }: Held): number => placeOnShelf(table, at(table.players, seat));
  const lines: GameLine[] = [];
  for (const one of held.sort((a, b) => place(a) - place(b))) {
    try {
      lines.push(lineOf(site, one));
    } catch (error) {
      // Such as a round of a newer release's, or one that no longer replays.
      logFault("A table is left out of My games", error);
      unreadable.push(one.table.id);
    }
  }
  return { lines, unreadable, hasMore: entries.length > PAGE_SIZE };
}

/** The table that has waited longest for this person, other than the one that they are at. */
export async function nextGame(site: Site, caller: Caller, current: string): Promise<string | null> {
  const holder = holderOf(caller);
  const waiting = holder === null ? [] : await readMyTurns(site.store, holder, 2);
  return waiting.find(({ id }) => id !== current)?.id ?? null;
}
