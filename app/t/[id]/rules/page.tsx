import type { Metadata } from "next";
import type { ReactNode } from "react";
import { GameRules } from "@/app/_games/game-rules";
import { load, refusalPage } from "@/app/_server/page";
import { BackLink, Page } from "@/app/_ui/layout/page";
import { getTable } from "@/lib/commands/tables/look";
import { paths } from "@/lib/model/paths";
import { Refusal } from "@/lib/model/refusal";

export const metadata: Metadata = { title: "How to play" };

export default async function TableRulesPage({
  params,
}: {
  params: Promise<{ id: string }>;
}): Promise<ReactNode> {
  const { id } = await params;
  const table = await load((site) => getTable(site, id, {}));
  if (table instanceof Refusal) return refusalPage(table);
  return (
    <Page>
      <BackLink href={paths.table(id)}>Back to the table</BackLink>
      <GameRules game={table.game} options={table.options} names={table.players.map(({ label }) => label)}>
        <h1>How to play {table.title}</h1>
        <p className="text-faded">At this table: {table.summary}</p>
      </GameRules>
    </Page>
  );
}
