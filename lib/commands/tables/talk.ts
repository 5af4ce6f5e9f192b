import { z } from "zod";
import { MAX_MESSAGE_LENGTH } from "../../model/limits";
import { requireSeat } from "../../model/seats/access";
import type { Caller } from "../../model/seats/caller";
import { answerCall, openCalls, withCall } from "../../model/talk/calls";
import { withCallPaid } from "../../model/talk/penalties";
import { speak, withMessage } from "../../model/talk/speaking";
import { viewRemark } from "../../model/views/seat-view";
import type { TableView } from "../../model/views/table-view";
import type { Site } from "../../runtime/site";
import { loadTable, loadTalk } from "../../store/tables/tables";
import { seatRoute, tableCommand } from "../command";
import { oneLine, orRefuse } from "../input";
import { requestId } from "../requests";
import { actAsSeat, once, type SeatEdit } from "./act";

function actAsSpeaker(site: Site, id: string, caller: Caller, say: SeatEdit): Promise<TableView> {
  const request = requestId(caller, `talk:${id}`);
  const edit: SeatEdit = (table, seat, context) =>
    speak(table, seat, request, () => say(table, seat, context), context);
  // A player can chat from the last round's score sheet without seeing their new turn, so its notice must still go.
  return actAsSeat(site, id, caller, edit, { showsTable: false });
}

export const sendMessage = tableCommand({
  input: z.object({
    text: z
      .string()
      .transform(oneLine)
      .refine((text) => text !== "", orRefuse("message-empty"))
      .refine(
        (text) => [...text].length <= MAX_MESSAGE_LENGTH,
        orRefuse("message-too-long", { max: MAX_MESSAGE_LENGTH }),
      ),
  }),
  api: seatRoute("/chat", `Say something, in up to ${MAX_MESSAGE_LENGTH} characters`, { takesKey: true }),
  isForPages: true,
  handle: (site, id, caller, { text }) =>
    actAsSpeaker(site, id, caller, (table, seat, context) => withMessage(table, seat, text, context)),
});

export const callOut = tableCommand({
  input: z.object({ seat: z.int(), rule: z.string() }),
  api: seatRoute("/calls", "Call a player for breaking an honor rule", { takesKey: true }),
  isForPages: true,
  handle: (site, id, caller, { seat: accused, rule }) =>
    actAsSpeaker(site, id, caller, (table, by, context) => withCall(table, { by, accused, rule }, context)),
});

export const disputeCall = tableCommand({
  api: seatRoute("/calls/dispute", "Dispute the call against the caller"),
  isForPages: true,
  handle: (site, id, caller) =>
    actAsSeat(site, id, caller, (table, seat, context) => answerCall(table, seat, "disputed", context)),
});

export const acceptCall = tableCommand({
  input: z.object({ rule: z.string() }),
  isForPages: true,
  handle: (site, id, caller, { rule }) =>
    actAsSeat(
      site,
      id,
      caller,
      once(
        (table, seat, context) => withCallPaid(table, seat, rule, context),
        (table, seat) => openCalls(table).every(({ accused }) => accused !== seat),
      ),
    ),
});

export const getChat = tableCommand({
  api: seatRoute("/chat", "The table's talk", { method: "get", answer: "Remarks" }),
  async handle(site, id, caller) {
    // For seats only, because a table's address is shared more widely than its talk is meant to be.
    requireSeat((await loadTable(site.store, id)).table, caller);
    return (await loadTalk(site.store, id)).map(viewRemark);
  },
});
