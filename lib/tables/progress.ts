import { randomInt } from "node:crypto";
import type { Game, Move, Seat } from "../../engine/game";
import { at } from "../../engine/lists";
import { addResult, isGoalMet, leader, openingStandings, type Interval } from "../../engine/match";
import type { CutShort } from "../../engine/record";
import { refuse, type Ruling } from "../../engine/ruling";
import { newSeed } from "../identity/secrets";
import { Refusal } from "../refusal";
import { STORED_FORMAT, type Round, type Table } from "../store/format";
import { computersMove } from "./computer";
import { gameOf, intervalOf, legalMoves, resignedSeats, stateOf, toAct, withMove } from "./position";

function accepted<T>(ruling: Ruling<T>): T {
  if (!ruling.ok) throw new Refusal("illegal", ruling.error);
  return ruling.value;
}

export function openingOptions(game: Game, options: unknown, players: number): unknown {
  const ruling = game.openingOptions?.(options, players);
  if (ruling && !ruling.ok) throw new Refusal("malformed", ruling.error, { field: "options" });
  return ruling ? ruling.value : options;
}

function deal(table: Table, starter: Seat, now: number): Table {
  const round: Round = {
    format: STORED_FORMAT,
    revision: gameOf(table).revision,
    number: table.deals + 1,
    options: table.options,
    players: table.seats,
    starter,
    seed: newSeed(),
    dealtAt: now,
    moves: [],
  };
  return { ...table, deals: round.number, stage: { is: "round", round } };
}

export function startMatch(table: Table, now: number): Table {
  const firstStarter = table.firstStarter ?? randomInt(table.seats);
  const started = { ...table, firstStarter, invitations: [], standings: openingStandings(table.seats) };
  return playOn(deal(started, firstStarter, now), now);
}

/** Ends the match, and cuts short any round in play. */
export function finishMatch(table: Table, ended: CutShort | null, now: number): Table {
  const { stage, standings, finished } = table;
  const winner = leader(standings, gameOf(table).match.wonOn, resignedSeats(table));
  return {
    ...table,
    finished:
      stage.is === "round"
        ? [...finished, { ...stage.round, finishedAt: now, ended, result: null }]
        : finished,
    stage: { is: "over", by: ended?.by ?? "play", seat: ended?.seat ?? null, winner, at: now },
  };
}

function enterInterval(table: Table, { options, starter, choices }: Interval, now: number): Table {
  const next: Table = { ...table, options, stage: { is: "interval", starter, choices } };
  return choices.length > 0 ? next : deal(next, starter, now);
}

function afterMove(table: Table, round: Round, now: number): Table {
  const game = gameOf(table);
  const state = stateOf(game, round);
  const outcome = game.outcome(state);
  if (!outcome) return { ...table, stage: { is: "round", round } };

  const result = { winner: outcome.winner, scores: game.scores?.(state) ?? null };
  const standings = addResult(table.standings, result);
  const scored: Table = {
    ...table,
    standings,
    finished: [...table.finished, { ...round, finishedAt: now, ended: null, result }],
    stage: { is: "interval", starter: round.starter, choices: [] },
  };
  const interval = isGoalMet(table.goal, standings, resignedSeats(table))
    ? null
    : game.match.afterRound(standings, round);
  return interval ? enterInterval(scored, interval, now) : finishMatch(scored, null, now);
}

function choose(table: Table, seat: Seat, move: Move): Ruling<Interval> {
  const interval = intervalOf(table);
  const { choosing } = gameOf(table).match;
  if (!interval || !choosing) {
    return refuse(table.stage.is === "open" ? "Play starts when the table is full." : "The match is over.");
  }
  return toAct(table).includes(seat)
    ? choosing.choose(interval, move, table.seats)
    : refuse("It is not your turn.");
}

/** One move in a round or between two, and the deal or the end that it brings. */
export function applyMove(table: Table, seat: Seat, move: Move, now: number): Table {
  return table.stage.is === "round"
    ? afterMove(table, accepted(withMove(gameOf(table), table.stage.round, seat, move, now)), now)
    : enterInterval(table, accepted(choose(table, seat, move)), now);
}

/** A move that no person needs to make: a forced one, or a stand-in's for a seat that has resigned. */
function automaticMove(table: Table): [Seat, Move] | null {
  const game = gameOf(table);
  const state = table.stage.is === "round" ? stateOf(game, table.stage.round) : null;
  const forced = state === null ? null : game.forcedMove?.(state);
  if (forced) return forced;

  const seat = toAct(table).find((seat) => at(table.players, seat).resigned);
  if (seat === undefined) return null;
  // Between rounds a stand-in changes nothing. It plays within the request, so at a level that is quick.
  return [seat, state === null ? at(legalMoves(table, seat), 0) : computersMove(table, seat, "casual")];
}

/** Plays on until a player is to act or the match is over. */
export function playOn(table: Table, now: number): Table {
  let current = table;
  for (let next = automaticMove(current); next; next = automaticMove(current)) {
    current = applyMove(current, ...next, now);
  }
  return current;
}
