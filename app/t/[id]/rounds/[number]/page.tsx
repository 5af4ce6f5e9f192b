import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { browserCaller } from "@/app/_server/browser";
import { load, refusalPage } from "@/app/_server/page";
import { BackLink, Page } from "@/app/_ui/page";
import { paths } from "@/lib/links";
import { Refusal } from "@/lib/refusal";
import { lookAtRound } from "@/lib/tables/look";
import { describeRoundResult } from "@/lib/tables/results";
import { RoundReport } from "../../_table/round-report";

export const metadata: Metadata = { title: "A finished round" };

export default async function RoundPage({
  params,
}: {
  params: Promise<{ id: string; number: string }>;
}): Promise<ReactNode> {
  const { id, number } = await params;
  if (!/^[1-9]\d{0,5}$/.test(number)) notFound();
  const found = await load(async (site) => lookAtRound(site, id, await browserCaller(), Number(number)));
  if (found instanceof Refusal) return refusalPage(found);
  return (
    <Page>
      <BackLink href={paths.table(id)}>Back to the table</BackLink>
      <div className="postcard space-y-4">
        <h1>{describeRoundResult(found.table, found.round)}</h1>
        <RoundReport table={found.table} round={found.round} />
      </div>
    </Page>
  );
}
