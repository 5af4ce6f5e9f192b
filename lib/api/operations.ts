import type { ZodType } from "zod";
import { createSchema } from "../tables/create";
import { joinSchema } from "../tables/join";
import { MAX_MESSAGE_LENGTH } from "../tables/limits";
import { computerSchema, removalSchema } from "../tables/lobby";
import { sendingSchema } from "../tables/move";
import { callSchema, messageSchema } from "../tables/talk";
import type { ANSWERS } from "./answers";

export interface Operation {
  method: "get" | "post";
  path: string;
  summary: string;
  description?: string;
  /** The very schema that the use case parses with. */
  body?: ZodType;
  token: "needed" | "optional" | "unused";
  /** Whether a repeat with the same Idempotency-Key gets the first answer. */
  takesKey?: boolean;
  status: 200 | 201;
  answer: keyof typeof ANSWERS;
}

const TABLE = "/api/v1/tables/{id}";

/** The usual kind: a seat acts, and gets the table back. */
function act(path: string, summary: string, more: Partial<Operation> = {}): Operation {
  return {
    method: "post",
    path: TABLE + path,
    summary,
    token: "needed",
    status: 200,
    answer: "Table",
    ...more,
  };
}

function read(
  path: string,
  summary: string,
  answer: Operation["answer"],
  token: Operation["token"],
): Operation {
  return { method: "get", path, summary, token, status: 200, answer };
}

const ARRIVAL = { token: "unused", takesKey: true, status: 201, answer: "Seated" } as const;

/** Every route for players and bots, by its `operationId`. A test fails if one is missing. */
export const OPERATIONS: Record<string, Operation> = {
  createTable: {
    ...ARRIVAL,
    method: "post",
    path: "/api/v1/tables",
    summary: "Open a table, and take seat 0",
    description: "`options` are the game's own: see the schemas whose names end in `.options`.",
    body: createSchema,
  },
  joinTable: act("/seats", "Take the next open seat", {
    ...ARRIVAL,
    description: "Play starts when the table is full.",
    body: joinSchema,
  }),
  getTable: read(TABLE, "The table, as the caller may see it", "Table", "optional"),
  makeMoves: act("/moves", "Move", {
    description:
      "The moves apply together or not at all. Sending the seat's last accepted `turn` and `moves` again changes nothing, so it is safe to repeat.",
    body: sendingSchema,
  }),
  resign: act("/resign", "Resign the match"),
  endMatch: act("/end", "End an open-ended match"),
  rematch: act("/rematch", "Start the rematch, or follow to it", { answer: "Seated" }),
  getRecords: read(`${TABLE}/records`, "The record of each finished round", "Records", "optional"),

  startEarly: act("/start", "As the creator, deal to those who have come"),
  cancelTable: act("/cancel", "As the creator, cancel the table before the deal"),
  seatComputer: act("/seats/computer", "As the creator, give the next seat to the computer", {
    body: computerSchema,
    takesKey: true,
  }),
  removeSeat: act("/seats/remove", "As the creator, remove a player before the deal", {
    body: removalSchema,
  }),

  nudge: act("/nudge", "Remind whoever is to act"),
  claimTime: act("/claim", "Count a late player as resigned"),
  giveTime: act("/more-time", "Give a late player a whole turn's time again"),

  getChat: read(`${TABLE}/chat`, "The table's talk", "Remarks", "needed"),
  sendMessage: act("/chat", `Say something, in up to ${MAX_MESSAGE_LENGTH} characters`, {
    body: messageSchema,
    takesKey: true,
  }),
  callOut: act("/calls", "Call a player for breaking an honor rule", { body: callSchema, takesKey: true }),
  disputeCall: act("/calls/dispute", "Dispute the call against the caller"),

  getHealth: read("/api/health", "Whether storage answers", "Health", "unused"),
  getDescription: read("/api/v1/openapi.json", "This description", "Description", "unused"),
};
