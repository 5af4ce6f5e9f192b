"use server";

import { z } from "zod";
import { runCommand, type Command } from "@/lib/commands/command";
import { COMMANDS } from "@/lib/commands/list";
import { Refusal } from "@/lib/model/refusal";
import type { Answer } from "../_ui/actions/answer";
import { failure, runPlayerAction, shownSchema } from "./actions";

const requestSchema = z.object({
  name: z.string(),
  /** The table and seat that the page shows. They prove nothing: the cookies do. */
  shown: shownSchema.nullable(),
  input: z.unknown().optional(),
  idempotencyKey: z.string().optional(),
});

/** The server action behind every command that is marked `isForPages`. Pages call it through `commands.ts`. */
export async function commandAction(request: z.input<typeof requestSchema>): Promise<Answer<unknown>> {
  const asked = requestSchema.safeParse(request).data;
  const command = Object.entries<Command>(COMMANDS).find(([name]) => name === asked?.name)?.[1];
  if (!asked || !command?.isForPages) return failure(new Refusal("bad-page-request"));

  const { shown, input, idempotencyKey } = asked;
  return runPlayerAction(shown, (site, caller) =>
    runCommand(command, site, shown?.id ?? null, { ...caller, idempotencyKey }, input),
  );
}
