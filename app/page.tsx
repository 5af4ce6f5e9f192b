import type { ReactNode } from "react";
import { Refusal } from "@/lib/refusal";
import { Hero } from "./_home/hero";
import { lastChoice } from "./_home/last-choice";
import { NewTableForm } from "./_home/new-table-form";
import { sharedSetup } from "./_home/shared-setup";
import { load, refusalPage } from "./_server/page";
import { InboxNote } from "./_ui/inbox-note";
import { Page } from "./_ui/page";

export default async function HomePage({
  searchParams,
}: {
  searchParams: Promise<unknown>;
}): Promise<ReactNode> {
  const config = await load(async (site) => site.config);
  if (config instanceof Refusal) return refusalPage(config);
  return (
    <Page wide>
      <div className="grid items-start gap-5 lg:grid-cols-2 lg:gap-14">
        <Hero />
        <div className="space-y-4">
          <NewTableForm
            last={await lastChoice()}
            shared={sharedSetup(await searchParams)}
            mailIsOn={config.mail !== null}
          />
          <InboxNote url={config.inboxUrl} />
        </div>
      </div>
    </Page>
  );
}
