"use server";

import { z } from "zod";
import { answer, browserCaller, deliberately, greet, requireGreeted } from "@/app/_server/browser";
import type { Answer } from "@/app/_ui/actions/answer";
import type { Seat } from "@/engine/game";
import { parse } from "@/lib/refusal";
import type { Site } from "@/lib/site";
import type { Arrival } from "@/lib/tables/arrival";
import { claimTime, giveTime, nudge } from "@/lib/tables/clock";
import { joinTable } from "@/lib/tables/join";
import { endMatch, resign } from "@/lib/tables/leave";
import { cancelTable, removeSeat, seatComputer, startEarly } from "@/lib/tables/lobby";
import { lookAtTable } from "@/lib/tables/look";
import { makeMoves, type Sending } from "@/lib/tables/move";
import { answerClaim, answerTakeover, askForSeat } from "@/lib/tables/recovery";
import { rematch } from "@/lib/tables/rematch";
import { markSeen, privateLink, revokeLinks, saveNote, setAddress } from "@/lib/tables/seat-settings";
import { callOut, disputeCall, sendMessage } from "@/lib/tables/talk";
import type { TableView } from "@/lib/tables/view";

/** The table and seat that a page shows. It proves nothing: the cookies do. */
export interface Place {
  id: string;
  seat: Seat | null;
}

const placeSchema = z.object({ id: z.string(), seat: z.int().nullable() });

async function at<T>(
  place: Place,
  work: (site: Site, id: string, caller: Arrival) => Promise<T>,
): Promise<Answer<T>> {
  const checked = placeSchema.safeParse(place);
  if (!checked.success) return { ok: false, code: "malformed", message: "Reload this page, and try again." };
  const { id, seat } = checked.data;
  return deliberately(id, (site, caller) => work(site, id, { ...caller, shownSeat: seat ?? undefined }));
}

export async function greetAction(): Promise<Answer<void>> {
  return answer(greet);
}

export async function joinAction(
  place: Place,
  idempotencyKey: string,
  newcomer: unknown,
): Promise<Answer<TableView>> {
  return at(place, async (site, id, caller) => {
    await requireGreeted();
    const { token } = await joinTable(site, id, { ...caller, idempotencyKey }, newcomer);
    return lookAtTable(site, id, { token });
  });
}

export async function moveAction(place: Place, sending: Sending): Promise<Answer<TableView>> {
  return at(place, (site, id, caller) => makeMoves(site, id, caller, sending));
}

export async function resignAction(place: Place): Promise<Answer<TableView>> {
  return at(place, resign);
}

export async function endAction(place: Place): Promise<Answer<TableView>> {
  return at(place, endMatch);
}

/** Answers the id of the rematch's table. */
export async function rematchAction(place: Place): Promise<Answer<string>> {
  return at(place, async (site, id, caller) => (await rematch(site, id, caller)).id);
}

export async function addressAction(place: Place, email: string): Promise<Answer<TableView>> {
  return at(place, (site, id, caller) => setAddress(site, id, caller, { email }));
}

export async function privateLinkAction(place: Place): Promise<Answer<string>> {
  return at(place, privateLink);
}

export async function revokeAction(place: Place): Promise<Answer<TableView>> {
  return at(place, revokeLinks);
}

export async function seenAction(place: Place, version: number): Promise<Answer<void>> {
  return answer(async (site) => {
    const { id, seat } = parse(placeSchema, place);
    return markSeen(site, id, { ...(await browserCaller()), shownSeat: seat ?? undefined }, version);
  });
}

export async function messageAction(
  place: Place,
  idempotencyKey: string,
  text: string,
): Promise<Answer<TableView>> {
  return at(place, (site, id, caller) => sendMessage(site, id, { ...caller, idempotencyKey }, { text }));
}

export async function callAction(
  place: Place,
  idempotencyKey: string,
  call: unknown,
): Promise<Answer<TableView>> {
  return at(place, (site, id, caller) => callOut(site, id, { ...caller, idempotencyKey }, call));
}

export async function disputeAction(place: Place): Promise<Answer<TableView>> {
  return at(place, disputeCall);
}

export async function startAction(place: Place): Promise<Answer<TableView>> {
  return at(place, startEarly);
}

export async function seatComputerAction(
  place: Place,
  idempotencyKey: string,
  level: string,
): Promise<Answer<TableView>> {
  return at(place, (site, id, caller) => seatComputer(site, id, { ...caller, idempotencyKey }, { level }));
}

export async function removeSeatAction(place: Place, seat: Seat, name: string): Promise<Answer<TableView>> {
  return at(place, (site, id, caller) => removeSeat(site, id, caller, { seat, name }));
}

export async function cancelAction(place: Place): Promise<Answer<TableView>> {
  return at(place, cancelTable);
}

export async function noteAction(place: Place, note: string): Promise<Answer<TableView>> {
  return at(place, (site, id, caller) => saveNote(site, id, caller, { note }));
}

export async function nudgeAction(place: Place): Promise<Answer<TableView>> {
  return at(place, nudge);
}

export async function claimTimeAction(place: Place): Promise<Answer<TableView>> {
  return at(place, claimTime);
}

export async function giveTimeAction(place: Place): Promise<Answer<TableView>> {
  return at(place, giveTime);
}

export async function askForSeatAction(place: Place, seat: Seat): Promise<Answer<"mailed" | "asked">> {
  return at(place, (site, id, caller) => askForSeat(site, id, caller, { seat }));
}

export async function answerClaimAction(
  place: Place,
  code: string,
  letIn: boolean,
): Promise<Answer<TableView>> {
  return at(place, (site, id, caller) => answerClaim(site, id, caller, { code, letIn }));
}

export async function answerTakeoverAction(place: Place, undo: boolean): Promise<Answer<TableView>> {
  return at(place, (site, id, caller) => answerTakeover(site, id, caller, { undo }));
}
