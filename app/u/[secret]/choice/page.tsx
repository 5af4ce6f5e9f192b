import type { Metadata } from "next";
import type { ReactNode } from "react";
import { load, refusalPage } from "@/app/_server/page";
import { Page } from "@/app/_ui/layout/page";
import { lookAtSubscription } from "@/lib/notify/subscription";
import { Refusal } from "@/lib/refusal";
import { subscriptionAction } from "./actions";

export const metadata: Metadata = { title: "Your mail" };

const COVERS = {
  table:
    "This covers the mail from one table. Your seat there stays yours, and your other tables still write.",
  all: "This covers your digest, and all other mail about your games.",
  site: "This covers this table, and any other where someone types your address or invites you.",
};

export default async function SubscriptionPage({
  params,
}: {
  params: Promise<{ secret: string }>;
}): Promise<ReactNode> {
  const { secret } = await params;
  const subscription = await load((site) => lookAtSubscription(site, secret));
  if (subscription instanceof Refusal) return refusalPage(subscription);
  const { isSubscribed, covers } = subscription;
  return (
    <Page>
      <form action={subscriptionAction} className="postcard space-y-4">
        <h1>{isSubscribed ? "Stop this mail?" : "You are unsubscribed"}</h1>
        <p>{COVERS[covers]}</p>
        <input type="hidden" name="secret" value={secret} />
        <input type="hidden" name="subscribed" value={String(!isSubscribed)} />
        <button className={isSubscribed ? "button" : "button-quiet"}>
          {isSubscribed ? "Unsubscribe" : "Send me mail again"}
        </button>
      </form>
    </Page>
  );
}
