import { isDeepStrictEqual } from "node:util";
import type { Move, Seat } from "../../engine/game";
import { findGame } from "../../engine/games";
import { at, range } from "../../engine/lists";
import { replay, type RoundRecord } from "../../engine/record";
import { verify } from "../../engine/verify";
import { toAct } from "../../lib/model/play/turn";
import type { Table } from "../../lib/model/table/table";
import { hasNews, type Letterboxes } from "./letterboxes";
import type { Story } from "./players";

// Each check returns its findings, so an empty list is a pass.

/** A table as its players know it, and as it is stored. */
export interface Evidence extends Story {
  table: Table;
  /** One for every round that was dealt, including the round in play. */
  records: RoundRecord[];
}

/** A record's moves without those that the table made for a seat with no choice. */
function chosenMoves(record: RoundRecord): [Seat, Move][] {
  const game = findGame(record.game);
  if (!game?.forcedMove) return record.moves;
  return record.moves.filter((_, index) => {
    const before = replay(game, record, record.moves.slice(0, index));
    return !(before.ok && game.forcedMove?.(before.state));
  });
}

export function checkMoves({ id, players, table, records }: Evidence): string[] {
  const stored = records.flatMap((record, index) =>
    chosenMoves(record).map(([seat, move]) => ({ seat, round: index + 1, move })),
  );
  return players.flatMap(({ acknowledged }, seat) => {
    const inRounds = acknowledged.flatMap(({ round, move }) =>
      round === null ? [] : [{ seat, round, move }],
    );
    const logged = stored.filter((entry) => entry.seat === seat);
    // Choices between rounds are in no record, so they are only counted.
    const { sent } = at(table.players, seat);
    return isDeepStrictEqual(logged, inRounds) && sent === acknowledged.length
      ? []
      : [
          `${id}: seat ${seat} had ${acknowledged.length} moves acknowledged, and the ${sent} stored are not those.`,
        ];
  });
}

export function checkRecords({ id, table, records }: Evidence): string[] {
  return range(Math.max(table.deals, records.length)).flatMap((index) => {
    const verdict = verify(records[index]);
    if (!verdict.ok) return [`${id}: round ${index + 1} does not verify. ${verdict.error}`];
    return verdict.over === index < table.standings.rounds
      ? []
      : [`${id}: round ${index + 1} is scored wrongly.`];
  });
}

/** The players who must get a mail: it is their turn or the match is over, and no response has shown them that. */
export function owedMail({ players, table }: Evidence): { seat: Seat; address: string; leftAt: number }[] {
  const seats = table.stage.is === "over" ? range(players.length) : toAct(table);
  return players.flatMap(({ address, leftAt }, seat) =>
    seats.includes(seat) && leftAt !== null ? [{ seat, address, leftAt }] : [],
  );
}

export function checkTold(evidence: Evidence, letterboxes: Letterboxes): string[] {
  return owedMail(evidence)
    .filter(({ address, leftAt }) => !hasNews(letterboxes(address), leftAt, evidence.table.version))
    .map(({ seat }) => `${evidence.id}: seat ${seat} waits, and was never told.`);
}

export function checkLog({ id, table, records }: Evidence, log: string): string[] {
  const mailboxes = table.players.flatMap(({ mailbox }) => mailbox ?? []);
  const secrets = {
    "a seed": records.map(({ seed }) => seed),
    "a token": [...table.players, ...mailboxes].map(({ link }) => link),
    "an unsubscribe link": mailboxes.map(({ unsubscribeLink }) => unsubscribeLink),
    "an address": mailboxes.map(({ address }) => address),
  };
  return Object.entries(secrets)
    .filter(([, values]) => values.some((value) => log.includes(value)))
    .map(([kind]) => `${id}: a log holds ${kind}.`);
}
