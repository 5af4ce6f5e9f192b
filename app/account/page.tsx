import type { Metadata } from "next";
import type { ReactNode } from "react";
import { whyNoSignIn } from "@/lib/people/sign-in";
import { lookAtTelling } from "@/lib/people/telling";
import { Refusal } from "@/lib/refusal";
import { browserCaller } from "../_server/browser";
import { load, refusalPage } from "../_server/page";
import { checkedSession } from "../_server/session";
import { InboxNote } from "../_ui/notes/inbox-note";
import { Page } from "../_ui/layout/page";
import { Tabs } from "../games/tabs";
import { SignedIn, SignInForm } from "./account";
import { PushSwitch } from "./push-switch";
import { MailModeChoice } from "./mail-mode-choice";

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
      telling: await lookAtTelling(site, caller),
    };
  });
  if (found instanceof Refusal) return refusalPage(found);
  const { session, caller, config, whyNot, telling } = found;
  return (
    <Page>
      <h1>My games</h1>
      <Tabs current="Settings" />
      <div className="space-y-3">
        <section className={CARD}>
          <h2>{session ? "Your account" : "Sign in, if you like"}</h2>
          {session ? <SignedIn address={session.address} /> : whyNot ? <p>{whyNot}</p> : <SignInForm />}
          {!session && <InboxNote url={config.inboxUrl} />}
        </section>
        <section className={CARD}>
          <h2>How you are told</h2>
          {config.mail && <MailModeChoice key={session?.account} mode={telling.mode} />}
          <PushSwitch endpoints={telling.endpoints} />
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
