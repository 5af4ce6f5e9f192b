import type { Level } from "../../../engine/computer";
import type { Move, Seat } from "../../../engine/game";
import { at } from "../../../engine/lists";
import { describeGoal, type Choice, type Goal, type Standings } from "../../../engine/match";
import { sealOf } from "../../../engine/shuffle";
import { isOverdue } from "../clock/waits";
import type { Context } from "../context";
import { paths } from "../paths";
import { gameOf } from "../play/round";
import { hasMovedThisRound, legalMoves, toAct, turnOf } from "../play/turn";
import { seatOf } from "../seats/access";
import type { Caller } from "../seats/caller";
import { freeSeats } from "../seats/saved-seats";
import type { Player } from "../table/players";
import { isInPlay, type Ending, type Table } from "../table/table";
import { labelsOf } from "./labels";
import { viewRecovery, type RecoveryView } from "./recovery-view";
import { viewFinishedRound, viewRound, type FinishedRoundView } from "./round-view";
import { deliveryStatus, viewOwnSeat, type DeliveryStatus, type OwnSeatView } from "./seat-view";

export interface PlayerView {
  name: string;
  /** The name as sentences give it. It differs from every other at the table. */
  label: string;
  /** Null for a person. */
  computer: Level | null;
  resigned: boolean;
  /** Where a stand-in took the seat over, if one has. */
  standIn: Player["standIn"];
  /** The player has deleted her account. */
  isDeleted: boolean;
  /** Those who have let another browser into this seat. Null for one who then left the lobby. */
  letInBy: (Seat | null)[];
  /** The delivery status, by its name in the API. Null for the viewer's own seat, a spectator and the computer. */
  reach: DeliveryStatus | null;
  /** Null unless the seat is to act. */
  waiting: { since: number; deadline: number | null; isOverdue: boolean } | null;
}

/** All that one seat or a spectator is told of a table: by page, API and mail alike. */
export interface TableView {
  id: string;
  url: string;
  version: number;
  game: string;
  title: string;
  summary: string;
  options: unknown;
  match: Goal;
  /** Days for each turn. */
  clock: number | null;
  wonOn: "points" | "wins";
  status: "open" | "playing" | "over";
  seats: number;
  /** How many seats anyone can take. The others are taken, or saved for named friends. */
  freeSeats: number;
  /** The fewest with whom the creator may start. */
  minPlayers: number;
  players: PlayerView[];
  seat: Seat | null;
  you: OwnSeatView | null;
  recovery: RecoveryView;
  toAct: Seat[];
  turn: string;
  legalMoves: Move[];
  seal: string | null;
  round: { number: number; view: unknown } | null;
  /** The choice that the next deal waits for. */
  choice: (Choice & { words: string }) | null;
  /** How the rules have changed since the last deal. */
  announcement: string | null;
  /** The round before this one, until this seat has moved in this one. */
  lastRound: FinishedRoundView | null;
  standings: Standings;
  /** What is at stake in the standings, beyond the totals. */
  stakes: string | null;
  ending: Ending | null;
  isRematch: boolean;
  rematch: string | null;
  mailIsOn: boolean;
}

interface Viewer {
  /** A browser is also shown its own request for a seat, and a takeover of its seat. */
  caller?: Caller;
  /** How many pages were listening for each seat. Only a write learns that. */
  listeners?: readonly number[];
}

function viewPlayer(player: Player, label: string, delivery: DeliveryStatus | null, now: number): PlayerView {
  const { name, computer, resigned, standIn, isDeleted, letInBy, waiting } = player;
  return {
    name,
    label,
    computer,
    resigned,
    standIn: standIn && { round: standIn.round, move: standIn.move },
    isDeleted,
    letInBy,
    reach: delivery,
    waiting: waiting && {
      since: waiting.since,
      deadline: waiting.deadline,
      isOverdue: isOverdue(player, now),
    },
  };
}

function viewStandings({ rounds, wins, points, streak }: Standings): Standings {
  return { rounds, wins, points, streak: { winner: streak.winner, length: streak.length } };
}

/** Built up field by field, so nothing stored reaches a reader unless it is named here. */
export function viewTable(
  table: Table,
  seat: Seat | null,
  context: Context,
  { caller = {}, listeners = [] }: Viewer = {},
): TableView {
  const game = gameOf(table);
  const { stage, goal } = table;
  const round = stage.is === "round" ? stage.round : null;
  const last = seat !== null && hasMovedThisRound(table, seat) ? undefined : table.finished.at(-1);
  const sealed = round ?? last;
  const cast = { names: labelsOf(table.players), viewer: seat };
  const [choice] = stage.is === "interval" ? stage.choices : [];
  const statusOf = (player: Player, other: Seat): DeliveryStatus | null => {
    if (seat === null || seat === other || player.computer) return null;
    return listeners[other] ? "watching" : deliveryStatus(player, context);
  };
  return {
    id: table.id,
    url: context.appUrl + paths.table(table.id),
    version: table.version,
    game: game.id,
    title: game.title,
    summary: `${game.describe(table.options)}. ${describeGoal(goal)}.${table.clock ? ` ${table.clock} days a turn.` : ""}`,
    options: table.options,
    match: "rounds" in goal ? { rounds: goal.rounds } : { wins: goal.wins },
    clock: table.clock,
    wonOn: game.match.wonOn,
    status: stage.is === "open" || stage.is === "over" ? stage.is : "playing",
    seats: table.seats,
    freeSeats: freeSeats(table),
    minPlayers: game.players.min,
    players: table.players.map((player, other) =>
      viewPlayer(player, at(cast.names, other), statusOf(player, other), context.now),
    ),
    seat,
    you: seat === null ? null : viewOwnSeat(table, seat, context),
    recovery: viewRecovery(table, seat, caller, context.now),
    toAct: toAct(table),
    turn: turnOf(table, seat),
    legalMoves: seat === null ? [] : legalMoves(table, seat),
    seal: sealed ? sealOf(sealed.seed) : null,
    round: round && { number: round.number, view: viewRound(game, round, seat) },
    choice: choice
      ? { seat: choice.seat, about: choice.about, words: game.match.choosing?.describe(choice, cast) ?? "" }
      : null,
    announcement: game.announce?.(table.options, cast) ?? null,
    lastRound: last ? viewFinishedRound(table, last, seat) : null,
    standings: viewStandings(table.standings),
    stakes: (isInPlay(table) && game.match.remark?.(table.standings, cast)) || null,
    ending: stage.is === "over" ? { by: stage.by, seat: stage.seat, winner: stage.winner } : null,
    isRematch: table.rematchOf !== null,
    rematch: table.rematch,
    mailIsOn: context.mailIsOn,
  };
}

/** The table as this caller may see it: from the seat that they prove, or as a spectator. */
export function viewFor(table: Table, caller: Caller, context: Context): TableView {
  return viewTable(table, seatOf(table, caller), context, { caller });
}
