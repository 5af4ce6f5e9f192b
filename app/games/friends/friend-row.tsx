"use client";

import Link from "next/link";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { ActionButton } from "@/app/_ui/actions/action-button";
import { CarefulButton } from "@/app/_ui/actions/careful-button";
import { runAtSite } from "@/app/_ui/actions/commands";
import type { FriendView } from "@/lib/commands/people/friends";

export function FriendRow({ friend }: { friend: FriendView }): ReactNode {
  const { name, at, won, lost, neither, isBlocked } = friend;
  const router = useRouter();
  const toggle = {
    act: () => runAtSite("setBlocked", { friend: at, isBlocked: !isBlocked }),
    onDone: () => router.refresh(),
  };
  return (
    <li className="space-y-2 rounded-lg bg-sheet p-3 shadow-sm">
      <p>
        <bdi className="block truncate font-display text-lg">{name}</bdi>
        <span className="text-sm">
          You have won {won} and lost {lost}
          {neither > 0 && `, with ${neither} tied or won by another`}.{isBlocked && <b> Blocked.</b>}
        </span>
      </p>
      <div className="flex flex-wrap gap-2">
        {isBlocked ? (
          <ActionButton {...toggle}>Unblock</ActionButton>
        ) : (
          <>
            <Link className="button grow" href={`/?table=${at.table}&seat=${at.seat}`} prefetch={false}>
              New game
            </Link>
            <CarefulButton
              label="Block"
              warning={`${name} can no longer seat you at a new game or a rematch, nor mail an invitation to an address that you have confirmed. Your games in play go on.`}
              {...toggle}
            />
          </>
        )}
      </div>
    </li>
  );
}
