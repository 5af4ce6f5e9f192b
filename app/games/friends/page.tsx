import type { Metadata } from "next";
import Link from "next/link";
import type { ReactNode } from "react";
import { browserCaller } from "@/app/_server/browser";
import { load, refusalPage } from "@/app/_server/page";
import { Page } from "@/app/_ui/layout/page";
import { friendsOf, MATCHES_TALLIED } from "@/lib/commands/people/friends";
import { Refusal } from "@/lib/model/refusal";
import { Tabs } from "../tabs";
import { Unreadable } from "../unreadable";

export const metadata: Metadata = { title: "Friends" };

export default async function FriendsPage(): Promise<ReactNode> {
  const found = await load(async (site) => friendsOf(site, await browserCaller()));
  if (found instanceof Refusal) return refusalPage(found);
  const { friends, unreadable } = found;
  return (
    <Page>
      <h1>My games</h1>
      <Tabs current="Friends" />
      <Unreadable tables={unreadable} />
      <ul aria-label="Friends" className="space-y-2">
        {friends.map(({ name, at, won, lost, neither }) => (
          <li
            key={`${at.table} ${at.seat}`}
            className="flex items-center justify-between gap-2 rounded-lg bg-sheet p-3 shadow-sm"
          >
            <p className="min-w-0">
              <bdi className="block truncate font-display text-lg">{name}</bdi>
              <span className="text-sm">
                You have won {won} and lost {lost}
                {neither > 0 && `, with ${neither} tied or won by another`}.
              </span>
            </p>
            <Link className="button" href={`/?table=${at.table}&seat=${at.seat}`} prefetch={false}>
              New game
            </Link>
          </li>
        ))}
      </ul>
      <p className="mt-3 text-sm text-faded">
        {friends.length > 0
          ? `The tally counts your last ${MATCHES_TALLIED} matches. A new game seats your friend at once, with no link to send.`
          : "Everyone that you play with will be here, with your tally against them."}
      </p>
      {friends.length === 0 && (
        <Link className="button mt-3" href="/" prefetch={false}>
          Invite a friend
        </Link>
      )}
    </Page>
  );
}
