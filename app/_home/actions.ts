"use server";

import { createTable } from "@/lib/tables/create";
import { deliberately } from "../_server/browser";
import type { Answer } from "../_ui/actions/answer";
import { rememberChoice, type LastChoice } from "./last-choice";

/** Answers the new table's id. */
export async function createAction(
  idempotencyKey: string,
  order: unknown,
  choice: LastChoice,
): Promise<Answer<string>> {
  return deliberately(null, async (site, arrival) => {
    const { id } = await createTable(site, { ...arrival, idempotencyKey }, order);
    await rememberChoice(site, choice);
    return id;
  });
}
