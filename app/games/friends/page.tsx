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
import { FriendRow } from "./friend-row";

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
        {friends.map((friend) => (
          <FriendRow key={`${friend.at.table} ${friend.at.seat}`} friend={friend} />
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
