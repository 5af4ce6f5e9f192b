import { z } from "zod";
import { jsonBody } from "@/app/_http/body";
import { browserCaller } from "@/app/_server/browser";
import { clientOf } from "@/app/_server/client";
import { respond } from "@/app/_server/http";
import { getSite } from "@/app/_server/site";
import { parse } from "@/lib/commands/input";
import { addDevice, dropDevice, publicPushKey } from "@/lib/commands/people/notification-settings";

// For the service worker, which cannot call a server action. It renews a push subscription that the browser has ended.

const renewalSchema = z.object({ subscription: z.unknown(), replaces: z.string().optional() });

export function GET(): Promise<Response> {
  return respond(async () => ({ key: await publicPushKey(getSite(), {}) }));
}

export function POST(request: Request): Promise<Response> {
  return respond(async () => {
    const caller = { ...(await browserCaller()), client: clientOf(request.headers) };
    const { subscription, replaces } = parse(renewalSchema, await jsonBody(request));
    // Apple never reports that the old one is gone, so it has to be dropped here.
    if (replaces) await dropDevice(getSite(), caller, replaces);
    await addDevice(getSite(), caller, subscription);
    return { ok: true };
  });
}
