import { setTimeout } from "node:timers/promises";
import type { Move, Seat } from "../../engine/game";
import { at, range } from "../../engine/lists";
import { pickOne, type Random } from "../../engine/random";
import type { Seated } from "../../lib/commands/tables/act";
import type { TableView } from "../../lib/model/views/table-view";
import { newSecret } from "../../lib/random";
import { anyMove } from "../rig/moves";
import { accepted, type Client } from "./client";
import { hasNews, type Letterboxes } from "./letterboxes";
import type { Order } from "./orders";
import { count, type Tally } from "./tally";

const SENT_TWICE = 0.08;
const RACED = 0.08;
const WAITS_FOR_MAIL = 0.1;

export interface Player {
  address: string;
  token: string;
  /** Each move that the server accepted. A choice between rounds has a null round. */
  acknowledged: { round: number | null; move: Move }[];
  /**
   * The table's version in the response to their last move. Null if that showed their turn or the end, so no
   * mail is due.
   */
  leftAt: number | null;
}

/** A table as its players know it. */
export interface Story {
  id: string;
  players: Player[];
}

export interface Playing {
  client: Client;
  letterboxes: Letterboxes;
  tally: Tally;
  random: Random;
  isOver(): boolean;
}

export async function openTable(client: Client, order: Order): Promise<Story> {
  const players: Player[] = [];
  let id = "";
  for (const seat of range(order.players)) {
    const address = `${newSecret().slice(0, 12)}@soak.example`;
    const body = { ...(seat === 0 && order), name: `Seat ${seat}`, email: address };
    const headers = { "Idempotency-Key": newSecret() };
    const seated = accepted<Seated>(await client(seat === 0 ? "" : `/${id}/seats`, { body, headers }));
    if (seated.seat !== seat) throw new Error("A request that was sent again took a second seat.");
    id = seated.id;
    players.push({ address, token: seated.token, acknowledged: [], leftAt: 0 });
  }
  return { id, players };
}

/** Prefers the mailed link, because using it confirms the address and so lifts the daily cap on its mail. */
function tokenOf({ address, token }: Player, letterboxes: Letterboxes): string {
  return letterboxes(address)?.seatSecret ?? token;
}

/** Usually one move. Sometimes the same move twice, or two different ones that race for the turn. */
function movesToSend({ legalMoves }: TableView, { random }: Playing): Move[] {
  const move = anyMove(legalMoves, random);
  const others = legalMoves.filter((other) => other !== move);
  const luck = random();
  if (luck < SENT_TWICE) return [move, move];
  return luck < SENT_TWICE + RACED && others.length > 0 ? [move, pickOne(others, random)] : [move];
}

/** Returns the table after the seat's move, or as it was if the run ended first. */
async function act(
  { id, players }: Story,
  table: TableView,
  seat: Seat,
  playing: Playing,
): Promise<TableView> {
  const { client, letterboxes, tally, random, isOver } = playing;
  const player = at(players, seat);
  const { address, leftAt } = player;
  // If that mail is lost, the table stands still until the audit finds it.
  if (leftAt !== null && (!letterboxes(address) || random() < WAITS_FOR_MAIL)) {
    while (!isOver() && !hasNews(letterboxes(address), leftAt, table.version)) await setTimeout(100);
    if (!isOver()) count(tally, "moves that waited for their mail");
  }
  if (isOver()) return table;

  const token = tokenOf(player, letterboxes);
  const view = accepted<TableView>(await client(`/${id}`, { token }));
  if (!view.toAct.includes(seat)) throw new Error(`${id}: seat ${seat} has lost its turn without moving.`);
  const moves = movesToSend(view, playing);
  const replies = await Promise.all(
    moves.map((move) => client(`/${id}/moves`, { token, body: { turn: view.turn, moves: [move] } })),
  );
  const isRace = new Set(moves).size > 1;
  const loser = isRace ? replies.findIndex(({ status }) => status === 409) : -1;
  if (loser >= 0) count(tally, "races lost");
  else if (!isRace && moves.length > 1) count(tally, "moves sent twice");

  const answers = replies.filter((_, index) => index !== loser).map(accepted<TableView>);
  for (const move of new Set(moves.filter((_, index) => index !== loser))) {
    player.acknowledged.push({ round: view.round?.number ?? null, move });
    count(tally, "moves acknowledged");
  }
  const after = newest(answers);
  player.leftAt = after.status === "over" || after.toAct.includes(seat) ? null : after.version;
  return after;
}

function newest(views: readonly TableView[]): TableView {
  return views.reduce((one, other) => (other.version > one.version ? other : one));
}

/** Plays until the match or the run is over. Seats that may move together do so. */
export async function playTable(story: Story, playing: Playing): Promise<void> {
  let table = accepted<TableView>(await playing.client(`/${story.id}`));
  while (table.status === "playing" && !playing.isOver()) {
    const before = table;
    table = newest(await Promise.all(before.toAct.map((seat) => act(story, before, seat, playing))));
    count(playing.tally, "rounds finished", table.standings.rounds - before.standings.rounds);
  }
}
