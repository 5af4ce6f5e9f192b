import type { Level } from "../../engine/computer";
import type { Game, Move, Seat } from "../../engine/game";
import { describeGoal, type Choice, type Goal, type RoundResult, type Standings } from "../../engine/match";
import type { CutShort } from "../../engine/record";
import { sealOf } from "../../engine/shuffle";
import type { Caller } from "../identity/caller";
import { paths } from "../links";
import type { Site } from "../site";
import type { FinishedRound, Table } from "../store/format";
import {
  gameOf,
  hasMovedThisRound,
  isInPlay,
  isOverdue,
  legalMoves,
  stateOf,
  toAct,
  turnOf,
} from "./position";
import { castOf } from "./results";
import {
  reachOf,
  viewOwnSeat,
  viewRecovery,
  type OwnSeatView,
  type Reach,
  type RecoveryView,
} from "./seat-view";

export interface FinishedRoundView {
  number: number;
  view: unknown;
  result: RoundResult | null;
  ended: CutShort | null;
  seal: string;
  seed: string;
}

export interface PlayerView {
  name: string;
  /** Null for a person. */
  computer: Level | null;
  resigned: boolean;
  /** Null for the viewer's own seat, for a spectator, and for the computer. */
  reach: Reach | null;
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
  /** Until this seat has moved in the next. */
  lastRound: FinishedRoundView | null;
  standings: Standings;
  /** What is at stake in them. */
  stakes: string | null;
  ending: { by: CutShort["by"] | "play" | "cancellation"; seat: Seat | null; winner: Seat | null } | null;
  isRematch: boolean;
  rematch: string | null;
  mailIsOn: boolean;
}

export function viewFinishedRound(game: Game, round: FinishedRound, seat: Seat | null): FinishedRoundView {
  const { number, result, ended, seed } = round;
  return { number, view: game.view(stateOf(game, round), seat), result, ended, seal: sealOf(seed), seed };
}

/** Built up field by field: nothing stored reaches a reader unless it is named here. */
export function viewTable(
  site: Pick<Site, "config" | "clock">,
  table: Table,
  seat: Seat | null,
  { caller = {}, listeners = [] }: { caller?: Caller; listeners?: number[] } = {},
): TableView {
  const { config } = site;
  const now = site.clock.now();
  const game = gameOf(table);
  const { stage } = table;
  const round = stage.is === "round" ? stage.round : null;
  const last = seat !== null && hasMovedThisRound(table, seat) ? undefined : table.finished.at(-1);
  const sealed = round ?? last;
  const cast = castOf({ players: table.players, seat });
  const [choice] = stage.is === "interval" ? stage.choices : [];
  return {
    id: table.id,
    url: config.appUrl + paths.table(table.id),
    version: table.version,
    game: game.id,
    title: game.title,
    summary: `${game.describe(table.options)}. ${describeGoal(table.goal)}.${table.clock ? ` ${table.clock} days a turn.` : ""}`,
    options: table.options,
    match: table.goal,
    clock: table.clock,
    wonOn: game.match.wonOn,
    status: stage.is === "open" || stage.is === "over" ? stage.is : "playing",
    seats: table.seats,
    minPlayers: game.players.min,
    players: table.players.map((player, index) => ({
      name: player.name,
      computer: player.computer,
      resigned: player.resigned,
      reach:
        seat === null || seat === index || player.computer
          ? null
          : reachOf(config, player, Boolean(listeners[index])),
      waiting: player.waiting && {
        since: player.waiting.since,
        deadline: player.waiting.deadline,
        isOverdue: isOverdue(player, now),
      },
    })),
    seat,
    you: seat === null ? null : viewOwnSeat(config, table, seat, now),
    recovery: viewRecovery(table, seat, caller, now),
    toAct: toAct(table),
    turn: turnOf(table, seat),
    legalMoves: seat === null ? [] : legalMoves(table, seat),
    seal: sealed ? sealOf(sealed.seed) : null,
    round: round && { number: round.number, view: game.view(stateOf(game, round), seat) },
    choice: choice ? { ...choice, words: game.match.choosing?.describe(choice, cast) ?? "" } : null,
    announcement: game.announce?.(table.options, cast) ?? null,
    lastRound: last ? viewFinishedRound(game, last, seat) : null,
    standings: table.standings,
    stakes: (isInPlay(table) && game.match.remark?.(table.standings, cast)) || null,
    ending: stage.is === "over" ? { by: stage.by, seat: stage.seat, winner: stage.winner } : null,
    isRematch: table.rematchOf !== null,
    rematch: table.rematch,
    mailIsOn: config.mail !== null,
  };
}
