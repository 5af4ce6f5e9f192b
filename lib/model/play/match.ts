import type { Seat } from "../../../engine/game";
import { addResult, isGoalMet, leader, type Interval } from "../../../engine/match";
import type { CutShort } from "../../../engine/record";
import type { Context } from "../context";
import { resignedSeats } from "../table/players";
import type { Table } from "../table/table";
import { withCallsLapsed } from "../talk/calls";
import { gameOf, stateOf, type Round } from "./round";

// How a match goes from one stage to the next: a deal, a round's end, the choices between rounds, and the end.

export function deal(table: Table, starter: Seat, context: Context): Table {
  const round: Round = {
    revision: gameOf(table).revision,
    number: table.deals + 1,
    options: table.options,
    players: table.seats,
    starter,
    seed: context.newSeed(),
    dealtAt: context.now,
    moves: [],
  };
  return { ...table, deals: round.number, stage: { is: "round", round } };
}

/** Ends the match, and cuts short any round in play. */
export function finishMatch(table: Table, ended: CutShort | null, context: Context): Table {
  const { now } = context;
  const { stage, standings, finished } = table;
  const winner = leader(standings, gameOf(table).match.wonOn, resignedSeats(table));
  return {
    ...withCallsLapsed(table, context),
    finished:
      stage.is === "round"
        ? [...finished, { ...stage.round, finishedAt: now, ended, result: null }]
        : finished,
    stage: { is: "over", by: ended?.by ?? "play", seat: ended?.seat ?? null, winner, at: now },
  };
}

/** Waits for the interval's next choice or, if none is left, deals. */
export function withInterval(table: Table, { options, starter, choices }: Interval, context: Context): Table {
  const ongoing = table.stage.is === "interval" ? table.stage : {};
  const next: Table = { ...table, options, stage: { ...ongoing, is: "interval", starter, choices } };
  return choices.length > 0 ? next : deal(next, starter, context);
}

/** Takes the round as it is after a move. If that has ended it, scores it and goes on to what follows. */
export function withRound(table: Table, round: Round, context: Context): Table {
  const game = gameOf(table);
  const state = stateOf(game, round);
  const outcome = game.outcome(state);
  if (!outcome) return { ...table, stage: { ...table.stage, is: "round", round } };

  const result = { winner: outcome.winner, scores: game.scores?.(state) ?? null };
  const standings = addResult(table.standings, result);
  const scored: Table = {
    ...withCallsLapsed(table, context),
    standings,
    finished: [...table.finished, { ...round, finishedAt: context.now, ended: null, result }],
    stage: { is: "interval", starter: round.starter, choices: [] },
  };
  const interval = isGoalMet(table.goal, standings, resignedSeats(table))
    ? null
    : game.match.afterRound(standings, round);
  return interval ? withInterval(scored, interval, context) : finishMatch(scored, null, context);
}
