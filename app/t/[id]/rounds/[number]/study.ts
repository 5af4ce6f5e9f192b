import { notFound } from "next/navigation";
import { browserCaller } from "@/app/_server/browser";
import { load } from "@/app/_server/page";
import { lookAtRound, type RoundStudy } from "@/lib/commands/tables/rounds";
import type { Refusal } from "@/lib/model/refusal";

export type RoundParams = Promise<{ id: string; number: string }>;

export async function loadStudy(params: RoundParams): Promise<RoundStudy | Refusal> {
  const { id, number } = await params;
  if (!/^[1-9]\d{0,5}$/.test(number)) notFound();
  return load(async (site) => lookAtRound(site, id, await browserCaller(), Number(number)));
}
