import type { Game, Move, Seat } from "../../engine/game";
import { at } from "../../engine/lists";
import { describeGoal, type Choice, type Goal, type RoundResult, type Standings } from "../../engine/match";
import type { CutShort } from "../../engine/record";
import { sealOf } from "../../engine/shuffle";
import type { Config } from "../config";
import { paths } from "../links";
import type { Call, FinishedRound, Mailbox, Recipient, Remark, Table } from "../store/format";
import {
  gameOf,
  hasMovedThisRound,
  honorRules,
  isInPlay,
  legalMoves,
  mayEndMatch,
  openCalls,
  stateOf,
  toAct,
  turnOf,
} from "./position";
import { castOf } from "./results";

/** How someone learns their latest news. */
export type Reach = "watching" | "seen" | "mailed" | "mail-coming" | "mail-delayed" | "no-mail";

export interface FinishedRoundView {
  number: number;
  view: unknown;
  result: RoundResult | null;
  ended: CutShort | null;
  seal: string;
  seed: string;
}

export interface TalkView {
  /** The number of the last remark. */
  count: number;
  /** The last few by others, since this seat moved. */
  recent: Remark[];
  calls: Call[];
  honorRules: string[];
  /** The move that accepts a call. */
  penalty: Move | null;
}

export interface OwnSeatView {
  mail: Pick<Mailbox, "address" | "confirmed" | "unsubscribed" | "trouble"> | null;
  /** There is news that no page of this player's has shown. */
  hasUnseenNews: boolean;
  hasMoved: boolean;
  askForAddress: boolean;
  mayEndMatch: boolean;
  talk: TalkView;
  /** What became of the invitations that the creator asked for. */
  invitations: Reach[];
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
  wonOn: "points" | "wins";
  status: "open" | "playing" | "over";
  seats: number;
  /** The fewest with whom the creator may start. */
  minPlayers: number;
  players: { name: string; resigned: boolean; reach: Reach | null }[];
  seat: Seat | null;
  you: OwnSeatView | null;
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

function reachOf(config: Config, { mailbox, notice }: Recipient, isListening: boolean): Reach {
  if (isListening) return "watching";
  if (notice && notice.status !== "unsent") return notice.status;
  if (!config.mail || !mailbox || mailbox.unsubscribed || notice?.dueAt === null) return "no-mail";
  return mailbox.trouble ? "mail-delayed" : "mail-coming";
}

function viewOwnSeat(config: Config, table: Table, seat: Seat): OwnSeatView {
  const { latest } = table.talk;
  const { mailbox, notice, addressPrompt, lastMovedAt, sent } = at(table.players, seat);
  return {
    mail: mailbox && {
      address: mailbox.address,
      confirmed: mailbox.confirmed,
      unsubscribed: mailbox.unsubscribed,
      trouble: mailbox.trouble,
    },
    hasUnseenNews: notice?.status === "unsent",
    hasMoved: sent > 0,
    askForAddress: addressPrompt === "now",
    mayEndMatch: mayEndMatch(table, seat),
    talk: {
      count: latest.at(-1)?.number ?? 0,
      recent: latest.filter((remark) => remark.seat !== seat && remark.at >= (lastMovedAt ?? 0)),
      calls: openCalls(table),
      honorRules: honorRules(table),
      penalty: gameOf(table).etiquette?.penalty ?? null,
    },
    invitations: seat === 0 ? table.invitations.map((invited) => reachOf(config, invited, false)) : [],
  };
}

export function viewFinishedRound(game: Game, round: FinishedRound, seat: Seat | null): FinishedRoundView {
  const { number, result, ended, seed } = round;
  return { number, view: game.view(stateOf(game, round), seat), result, ended, seal: sealOf(seed), seed };
}

/** Built up field by field: nothing stored reaches a reader unless it is named here. */
export function viewTable(
  config: Config,
  table: Table,
  seat: Seat | null,
  listeners: number[] = [],
): TableView {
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
    summary: `${game.describe(table.options)}. ${describeGoal(table.goal)}.`,
    options: table.options,
    match: table.goal,
    wonOn: game.match.wonOn,
    status: stage.is === "open" || stage.is === "over" ? stage.is : "playing",
    seats: table.seats,
    minPlayers: game.players.min,
    players: table.players.map((player, index) => ({
      name: player.name,
      resigned: player.resigned,
      reach: seat === null || seat === index ? null : reachOf(config, player, Boolean(listeners[index])),
    })),
    seat,
    you: seat === null ? null : viewOwnSeat(config, table, seat),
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
