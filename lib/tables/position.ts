import type { Game, Move, Seat } from "../../engine/game";
import { findGame } from "../../engine/games";
import { at } from "../../engine/lists";
import { isOpenEnded, type Interval } from "../../engine/match";
import { replay } from "../../engine/record";
import { allow, type Ruling } from "../../engine/ruling";
import { DAY, SECOND } from "../time";
import { newerRelease, type Call, type Player, type Round, type Table } from "../store/format";

export function gameOf(table: Table): Game {
  const game = findGame(table.game);
  if (!game) throw newerRelease();
  return game;
}

/** Rounds are never changed in place, so one request replays each of them once. */
const states = new WeakMap<Round, unknown>();

export function stateOf(game: Game, round: Round): unknown {
  if (!states.has(round)) {
    if (round.revision > game.revision) throw newerRelease();
    const replayed = replay(game, { ...round, options: game.options.parse(round.options) }, round.moves);
    if (!replayed.ok) throw new Error(`Stored move ${replayed.at} no longer replays`);
    states.set(round, replayed.state);
  }
  return states.get(round);
}

export function withMove(game: Game, round: Round, seat: Seat, move: Move, now: number): Ruling<Round> {
  const ruling = game.play(stateOf(game, round), seat, move);
  if (!ruling.ok) return ruling;
  const seconds = Math.round((now - round.dealtAt) / SECOND);
  const next: Round = { ...round, moves: [...round.moves, [seat, move, seconds]] };
  states.set(next, ruling.value);
  return allow(next);
}

export function intervalOf({ stage, options }: Table): Interval | null {
  return stage.is === "interval" ? { options, starter: stage.starter, choices: stage.choices } : null;
}

export function toAct(table: Table): Seat[] {
  const { stage } = table;
  if (stage.is === "interval") return [at(stage.choices, 0).seat];
  return stage.is === "round" ? gameOf(table).toAct(stateOf(gameOf(table), stage.round)) : [];
}

export function legalMoves(table: Table, seat: Seat): Move[] {
  if (!toAct(table).includes(seat)) return [];
  const game = gameOf(table);
  if (table.stage.is === "round") return game.legalMoves(stateOf(game, table.stage.round), seat);
  const interval = intervalOf(table);
  return (interval && game.match.choosing?.legalMoves(interval, table.seats)) ?? [];
}

/** Changes when this seat sends moves or a round is dealt, so that simultaneous moves never collide. */
export function turnOf(table: Table, seat: Seat | null): string {
  return `r${table.deals}m${seat === null ? 0 : at(table.players, seat).sent}`;
}

export function isInPlay({ stage }: Table): boolean {
  return stage.is === "round" || stage.is === "interval";
}

/** Paying a penalty is no turn. */
export function hasMovedThisRound(table: Table, seat: Seat): boolean {
  const penalty = gameOf(table).etiquette?.penalty;
  return (
    table.stage.is === "round" &&
    table.stage.round.moves.some(([mover, move]) => mover === seat && move !== penalty)
  );
}

export function resignedSeats({ players }: Table): Seat[] {
  return players.flatMap(({ resigned }, seat) => (resigned ? [seat] : []));
}

export function mayEndMatch(table: Table, seat: Seat): boolean {
  const isPlaying = isInPlay(table) && !at(table.players, seat).resigned;
  return isPlaying && isOpenEnded(table.goal) && !hasMovedThisRound(table, seat);
}

export function openCalls({ stage, talk, players }: Table): Call[] {
  const round = stage.is === "round" ? stage.round.number : null;
  return talk.calls.filter((call) => call.round === round && !at(players, call.accused).resigned);
}

export function honorRules(table: Table): string[] {
  return (table.stage.is === "round" && gameOf(table).etiquette?.honorRules(table.options)) || [];
}

/** Worked out on reading, so it is right whether or not any cron has run. */
export function isOverdue({ waiting }: Player, now: number): boolean {
  return (waiting?.deadline ?? Infinity) <= now;
}

export function isWaitingForOthers(table: Table, seat: Seat): boolean {
  const { waiting, resigned } = at(table.players, seat);
  return isInPlay(table) && !waiting && !resigned;
}

export function mayNudge(table: Table, seat: Seat, now: number): boolean {
  return isWaitingForOthers(table, seat) && now - (at(table.players, seat).nudgedAt ?? -Infinity) >= DAY;
}

/** A claim that nobody answers lapses after a week. */
export function openClaims({ claims }: Table, now: number): Table["claims"] {
  return claims.filter((claim) => now - claim.at < 7 * DAY);
}
