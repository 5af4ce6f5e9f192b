import { z } from "zod";
import type { Seat } from "../../engine/game";
import { at } from "../../engine/lists";
import { requireSeat, type Caller } from "../identity/caller";
import { oneLine } from "../identity/person";
import { parse, Refusal, tooMany } from "../refusal";
import type { Site } from "../site";
import { STORED_FORMAT, type Remark, type Table } from "../store/format";
import { loadTable, loadTalk } from "../store/tables";
import { MINUTE, SECOND } from "../time";
import { actAsSeat } from "./act";
import { requestId } from "./arrival";
import { MAX_MESSAGE_LENGTH } from "./limits";
import { changePlayer } from "./players";
import { gameOf, honorRules, openCalls, withMove } from "./position";
import type { TableView } from "./view";

const REMARKS_PER_MINUTE = 10;
const REMARKS_IN_TABLE = 3;

export interface Speaker extends Caller {
  /** A repeat with the same key says nothing more. */
  idempotencyKey?: string;
}

export const messageSchema = z.object({
  text: z
    .string()
    .transform(oneLine)
    .refine((text) => text !== "", "Type a message first.")
    .refine(
      (text) => [...text].length <= MAX_MESSAGE_LENGTH,
      `A message can have ${MAX_MESSAGE_LENGTH} characters at most.`,
    ),
});

export const callSchema = z.object({ seat: z.int(), rule: z.string() });

type Saying = Pick<Remark, "is" | "seat" | "text" | "at"> & Partial<Remark>;

export function withRemark(table: Table, saying: Saying): Table {
  const { latest } = table.talk;
  const number = (latest.at(-1)?.number ?? 0) + 1;
  const remark: Remark = { format: STORED_FORMAT, number, about: null, penalized: false, ...saying };
  return { ...table, talk: { ...table.talk, latest: [...latest, remark].slice(-REMARKS_IN_TABLE) } };
}

/** The path of a message or a call: once for each request, and only so often. */
function speak(
  site: Site,
  id: string,
  speaker: Speaker,
  say: (table: Table, seat: Seat, now: number) => Table,
): Promise<TableView> {
  const request = requestId(speaker.idempotencyKey, `talk:${id}`);
  const edit = (table: Table, seat: Seat): Table => {
    const now = site.clock.now();
    const { spoke } = at(table.players, seat);
    if (spoke.some((earlier) => earlier.request === request)) return table;
    // Seats can still change places in the lobby.
    if (table.deals === 0) throw new Refusal("illegal", "Table talk opens when the cards are dealt.");

    const wait = (spoke.at(-REMARKS_PER_MINUTE)?.at ?? -Infinity) + MINUTE - now;
    if (wait > 0) throw tooMany(`That is a lot of talk. Please wait ${Math.ceil(wait / SECOND)} s.`, wait);
    return changePlayer(say(table, seat, now), seat, {
      spoke: [...spoke, { request, at: now }].slice(-REMARKS_PER_MINUTE),
    });
  };
  // Someone may speak from the score sheet, without having seen the turn that waits behind it.
  return actAsSeat(site, id, speaker, edit, { showsTable: false });
}

/** The table after the penalty for this message, if it is a breach and the penalty can be paid. */
function penalized(table: Table, seat: Seat, text: string, now: number): Table | null {
  const game = gameOf(table);
  const { stage } = table;
  // The hand of someone who has resigned is the stand-in's.
  if (
    stage.is !== "round" ||
    at(table.players, seat).resigned ||
    !game.etiquette?.isBreach(table.options, text)
  )
    return null;
  const paid = withMove(game, stage.round, seat, game.etiquette.penalty, now);
  return paid.ok ? { ...table, stage: { is: "round", round: paid.value } } : null;
}

export async function sendMessage(
  site: Site,
  id: string,
  speaker: Speaker,
  input: unknown,
): Promise<TableView> {
  const { text } = parse(messageSchema, input);
  return speak(site, id, speaker, (table, seat, now) => {
    const paid = penalized(table, seat, text, now);
    return withRemark(paid ?? table, { is: "message", seat, text, penalized: paid !== null, at: now });
  });
}

export async function callOut(site: Site, id: string, speaker: Speaker, input: unknown): Promise<TableView> {
  const { seat: accused, rule } = parse(callSchema, input);
  return speak(site, id, speaker, (table, seat, now) => {
    const calls = openCalls(table);
    if (at(table.players, seat).resigned) throw new Refusal("illegal", "You have resigned from this match.");
    if (!honorRules(table).includes(rule)) throw new Refusal("illegal", "No such honor rule is in play.");
    if (accused === seat || table.players[accused]?.resigned !== false || table.players[accused].computer) {
      throw new Refusal("illegal", "You can call only another person who is playing.");
    }
    if (calls.some((call) => call.accused === accused)) {
      throw new Refusal("illegal", "They have yet to answer an earlier call.");
    }
    const called = {
      ...table,
      talk: { ...table.talk, calls: [...calls, { round: table.deals, by: seat, accused, rule }] },
    };
    return withRemark(called, { is: "call", seat, text: rule, about: accused, at: now });
  });
}

/** Closes the call against this seat, if there is one. */
export function answerCall(table: Table, seat: Seat, answer: "accepted" | "disputed", now: number): Table {
  const calls = openCalls(table);
  const call = calls.find(({ accused }) => accused === seat);
  if (!call) return table;
  const closed = { ...table, talk: { ...table.talk, calls: calls.filter((other) => other !== call) } };
  return withRemark(closed, { is: answer, seat, text: call.rule, at: now });
}

export function disputeCall(site: Site, id: string, caller: Caller): Promise<TableView> {
  return actAsSeat(site, id, caller, (table, seat) => answerCall(table, seat, "disputed", site.clock.now()));
}

/** For seats only: the table's address is shared more widely than its talk. */
export async function readTalk(site: Site, id: string, caller: Caller): Promise<Remark[]> {
  requireSeat((await loadTable(site.store, id)).table, caller);
  return loadTalk(site.store, id);
}
