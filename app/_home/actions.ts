"use server";

import { createTable } from "@/lib/commands/tables/create";
import { runPlayerAction } from "../_server/actions";
import type { Answer } from "../_ui/actions/answer";
import { rememberChoice, type LastChoice } from "./last-choice";

/** Returns the new table's id. */
export async function createAction(
  idempotencyKey: string,
  setup: unknown,
  choice: LastChoice,
): Promise<Answer<string>> {
  return runPlayerAction(null, async (site, caller) => {
    const { id } = await createTable(site, { ...caller, idempotencyKey }, setup);
    await rememberChoice(site, choice);
    return id;
  });
}
