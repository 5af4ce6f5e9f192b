"use server";

import { refresh } from "next/cache";
import { z } from "zod";
import { quietSite } from "@/app/_server/site";
import { setSubscribed } from "@/lib/notify/subscription";
import { parse } from "@/lib/refusal";

const choiceSchema = z.object({ secret: z.string(), subscribed: z.stringbool() });

export async function subscriptionAction(form: FormData): Promise<void> {
  const { secret, subscribed } = parse(choiceSchema, Object.fromEntries(form));
  await setSubscribed(quietSite(), secret, subscribed);
  refresh();
}
