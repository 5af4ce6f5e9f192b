import type { Metadata } from "next";
import Link from "next/link";
import type { ReactNode } from "react";
import { load, refusalPage } from "@/app/_server/page";
import { Page } from "@/app/_ui/layout/page";
import { Trouble } from "@/app/_ui/layout/trouble";
import { lookAtSignIn } from "@/lib/commands/people/sign-in";
import { Refusal } from "@/lib/model/refusal";
import { signInAction } from "./actions";

export const metadata: Metadata = { title: "Sign in" };

/** Opening the link only shows a button, because mail scanners open it too. */
export default async function SignInPage({
  params,
}: {
  params: Promise<{ secret: string }>;
}): Promise<ReactNode> {
  const { secret } = await params;
  const address = await load((site) => lookAtSignIn(site, secret));
  if (address instanceof Refusal) return refusalPage(address);
  if (address === null) {
    return (
      <Trouble title="This link is spent">
        <p>A sign-in link works once, and only for half an hour.</p>
        <Link className="button" href="/account" prefetch={false}>
          Get a new one
        </Link>
      </Trouble>
    );
  }
  return (
    <Page>
      <form action={signInAction} className="postcard space-y-4">
        <h1>Sign in as {address}?</h1>
        <p>This browser’s games will move to that account, so go on only if the address is yours.</p>
        <input type="hidden" name="secret" value={secret} />
        <button className="button w-full">Sign in</button>
      </form>
    </Page>
  );
}
