import type { Card } from "../../engine/cards";
import { RECORD_FORMAT, type RoundRecord } from "../../engine/record";
import { sealOf, shuffle } from "../../engine/shuffle";
import { seatOf, type Caller } from "../identity/caller";
import { Refusal } from "../refusal";
import type { Site } from "../site";
import type { FinishedRound, Table } from "../store/format";
import { loadRounds } from "../store/tables";
import { gameOf } from "./position";
import { viewFinishedRound, viewTable, type FinishedRoundView, type TableView } from "./view";

// Finished rounds only: they have no secrets left.

function recordOf(
  { game }: Table,
  { revision, options, players, starter, seed, deck, moves, ended }: FinishedRound,
): RoundRecord {
  return {
    format: RECORD_FORMAT,
    game,
    revision,
    options,
    players,
    starter,
    seed,
    seal: sealOf(seed),
    ...(deck && { deck }),
    moves: moves.map(([seat, move]) => [seat, move]),
    ...(ended && { ended }),
  };
}

export async function recordsOf(site: Site, id: string, caller: Caller): Promise<RoundRecord[]> {
  const { table, rounds } = await loadRounds(site.store, id);
  // Records are public, but a wrong token is an error here as everywhere.
  seatOf(table, caller);
  return rounds.map((round) => recordOf(table, round));
}

export interface RoundStudy {
  table: TableView;
  round: FinishedRoundView;
  record: RoundRecord;
  /** As it was dealt, so that a page can replay the round without shuffling. */
  deck: Card[];
}

export async function lookAtRound(
  site: Site,
  id: string,
  caller: Caller,
  number: number,
): Promise<RoundStudy> {
  const { table, rounds } = await loadRounds(site.store, id, [number, number]);
  const round = rounds.find((finished) => finished.number === number);
  if (!round) throw new Refusal("not-found", "No such round has been finished at this table.");
  const seat = seatOf(table, caller);
  const game = gameOf(table);
  return {
    table: viewTable(site, table, seat),
    round: viewFinishedRound(game, round, seat),
    record: recordOf(table, round),
    deck: round.deck ?? shuffle(game.orderedDeck(round.options), round.seed, 0),
  };
}
