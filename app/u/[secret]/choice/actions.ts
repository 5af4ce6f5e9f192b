"use server";

import { refresh } from "next/cache";
import { notFound } from "next/navigation";
import { z } from "zod";
import { answer } from "@/app/_server/browser";
import { setSubscribed } from "@/lib/notify/subscription";
import { parse } from "@/lib/refusal";

const choiceSchema = z.object({ secret: z.string(), subscribed: z.stringbool() });

export async function subscriptionAction(form: FormData): Promise<void> {
  const done = await answer((site) => {
    const { secret, subscribed } = parse(choiceSchema, Object.fromEntries(form));
    return setSubscribed(site, secret, subscribed);
  });
  if (done.ok) return refresh();
  if (done.code === "malformed" || done.code === "not-found") notFound();
  throw new Error(done.message);
}
