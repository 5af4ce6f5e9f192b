import type { Metadata } from "next";
import type { ReactNode } from "react";
import { lookAtSettings } from "@/lib/commands/people/notification-settings";
import { whyNoSignIn } from "@/lib/commands/people/sign-in";
import { Refusal } from "@/lib/model/refusal";
import { describeRefusal } from "@/messages/refusals";
import { browserCaller } from "../_server/browser";
import { load, refusalPage } from "../_server/page";
import { checkedSession } from "../_server/session";
import { Page } from "../_ui/layout/page";
import { InboxNote } from "../_ui/notes/inbox-note";
import { Tabs } from "../games/tabs";
import { SignedIn, SignInForm } from "./account";
import { MailModeChoice } from "./mail-mode-choice";
import { PushSwitch } from "./push-switch";

export const metadata: Metadata = { title: "Settings" };

const CARD = "space-y-3 rounded-lg bg-sheet p-4 shadow-sm";

export default async function AccountPage(): Promise<ReactNode> {
  const found = await load(async (site) => {
    const session = await checkedSession();
    const caller = { ...(await browserCaller()), account: session?.account };
    return {
      session,
      caller,
      config: site.config,
      whyNot: whyNoSignIn(site),
      settings: await lookAtSettings(site, caller),
    };
  });
  if (found instanceof Refusal) return refusalPage(found);
  const { session, caller, config, whyNot, settings } = found;
  return (
    <Page>
      <h1>My games</h1>
      <Tabs current="Settings" />
      <div className="space-y-3">
        <section className={CARD}>
          <h2>{session ? "Your account" : "Sign in, if you like"}</h2>
          {session ? (
            <SignedIn address={session.address} />
          ) : whyNot ? (
            <p>{describeRefusal(whyNot)}</p>
          ) : (
            <SignInForm />
          )}
          {!session && <InboxNote url={config.inboxUrl} />}
        </section>
        <section className={CARD}>
          <h2>How you are told</h2>
          {config.mail && <MailModeChoice key={session?.account} mode={settings.mode} />}
          <PushSwitch endpoints={settings.endpoints} />
        </section>
        {(session ?? caller.guest) && (
          <a className="button-quiet w-full" href="/account/data" download="postcards-data.json">
            Download my data
          </a>
        )}
      </div>
    </Page>
  );
}
