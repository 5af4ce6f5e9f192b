import type { Metadata } from "next";
import { cookies } from "next/headers";
import { cache, type ReactNode } from "react";
import { introductionTo } from "@/app/_games/introductions";
import { browserCaller } from "@/app/_server/browser";
import { knownOfBrowser } from "@/app/_server/known";
import { load, refusalPage } from "@/app/_server/page";
import { PREVIEW_PICTURE } from "@/app/_ui/layout/preview";
import { listed } from "@/engine/words";
import { visitTable } from "@/lib/commands/tables/look";
import { Refusal } from "@/lib/model/refusal";
import { qrCode } from "./_table/lobby/qr-code";
import { tipsCookie } from "./_table/play/tips-cookie";
import { TableScreen } from "./_table/table-screen";

interface Props {
  params: Promise<{ id: string }>;
  searchParams: Promise<{ link?: string }>;
}

/** The page and its metadata share one read. */
const visit = cache((id: string) =>
  load(async (site) => {
    const visited = await visitTable(site, id, await browserCaller());
    // Only a page that may ask for a name or an address spends a read on them.
    const known = visited.table.you?.mail ? {} : await knownOfBrowser(site);
    return {
      ...visited,
      known: { ...known, email: visited.invitedAt ?? known.email },
      inboxUrl: site.config.inboxUrl,
    };
  }),
);

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const visited = await visit((await params).id);
  if (visited instanceof Refusal) return {};
  const { title: game, status, players, summary } = visited.table;
  const names = players.map(({ name }) => name);
  const title = `${game} with ${listed(names)}`;
  const description = `${summary} Take a turn whenever it suits you. No account needed.`;
  return {
    title,
    description,
    openGraph: {
      title: status === "open" ? `${names[0]} invites you to play ${game}` : title,
      description,
      images: [PREVIEW_PICTURE],
    },
  };
}

export default async function TablePage({ params, searchParams }: Props): Promise<ReactNode> {
  const visited = await visit((await params).id);
  if (visited instanceof Refusal) return refusalPage(visited);
  const { table, known, missed, inboxUrl } = visited;
  const { cards, aim, tips } = introductionTo(table.game);
  const wantsTips = !(await cookies()).has(tipsCookie(table.game));
  return (
    <TableScreen
      key={table.id}
      introduction={{ cards: table.status === "open" ? cards : [], aim, tips: wantsTips ? tips : [] }}
      loaded={table}
      missed={missed}
      known={known}
      inboxUrl={inboxUrl}
      qr={table.status === "open" ? qrCode(table.url) : null}
      cameByOldLink={(await searchParams).link === "old"}
    />
  );
}
