import type { Metadata } from "next";
import { cookies } from "next/headers";
import { cache, type ReactNode } from "react";
import { gameForms } from "@/app/_games/forms";
import { browserCaller } from "@/app/_server/browser";
import { knownOfBrowser } from "@/app/_server/known";
import { load, refusalPage } from "@/app/_server/page";
import { PREVIEW_PICTURE } from "@/app/_ui/layout/preview";
import { UntilAlive } from "@/app/_ui/layout/until-alive";
import { listed } from "@/engine/words";
import { visitTable } from "@/lib/commands/tables/look";
import { Refusal } from "@/lib/model/refusal";
import { qrCode } from "./_table/lobby/qr-code";
import { PlainMoves } from "./_table/play/plain-moves";
import { tipsCookie } from "./_table/play/tips-cookie";
import { TableScreen } from "./_table/table-screen";

interface Props {
  params: Promise<{ id: string }>;
  searchParams: Promise<{ link?: string; refused?: string }>;
}

const LINK_TROUBLES = new Map([
  [
    "old",
    "That link no longer opens a seat. Use the one in your newest mail, or the browser you last played in.",
  ],
  ["damaged", "That link is damaged, so it opens no seat. Check that all of it was copied."],
]);

function describeRefused(code: string): string {
  return code === "stale" || code === "illegal"
    ? "That move was not made, because the table had moved on. This is how it stands now."
    : "We could not confirm that move. This is how the table stands now.";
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
  const names = players.map(({ label }) => label);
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
  const { cards, aim, tips } = gameForms(table.game).introduction;
  const sentCookies = (await cookies()).size > 0;
  const wantsTips = !(await cookies()).has(tipsCookie(table.game));
  const { link = "", refused } = await searchParams;
  return (
    <>
      {refused && (
        <UntilAlive>
          <p role="alert" className="banner mt-12">
            {describeRefused(refused)}
          </p>
        </UntilAlive>
      )}
      {table.seat === null && !sentCookies && (
        <noscript>
          <p className="note m-3">If you have a seat here, allow cookies and open your link again.</p>
        </noscript>
      )}
      <TableScreen
        key={table.id}
        introduction={{ cards: table.status === "open" ? cards : [], aim, tips: wantsTips ? tips : [] }}
        loaded={table}
        missed={missed}
        known={known}
        inboxUrl={inboxUrl}
        qr={table.status === "open" ? qrCode(table.url) : null}
        sentCookies={sentCookies}
        linkTrouble={LINK_TROUBLES.get(link) ?? null}
      />
      <UntilAlive key={table.turn}>
        <PlainMoves table={table} />
      </UntilAlive>
    </>
  );
}
