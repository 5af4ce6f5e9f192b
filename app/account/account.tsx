"use client";

import { useState, type ReactNode } from "react";
import { ActionButton } from "../_ui/actions/action-button";
import { CarefulButton } from "../_ui/actions/careful-button";
import { runAtSite } from "../_ui/actions/commands";
import { Field } from "../_ui/forms/fields";
import { Form } from "../_ui/forms/form";
import { deleteAccountAction, signOutAction } from "./actions";
import { stopPush } from "./push";

export function SignInForm(): ReactNode {
  const [isSent, setSent] = useState(false);
  return (
    <Form
      className="space-y-3"
      button={isSent ? "Mail me another link" : "Mail me a link"}
      submit={({ email = "" }) => runAtSite("mailSignInLink", { email })}
      onDone={() => setSent(true)}
    >
      <p className="text-sm">
        An account keeps your games together on all your devices: this browser’s, and every one where you have
        confirmed this address. There is no password.
      </p>
      <Field label="Your email" name="email" inputMode="email" autoComplete="email" />
      {isSent && (
        <p role="status" className="font-semibold text-good">
          The link is on its way. Open it in this browser, to bring this browser’s games along.
        </p>
      )}
    </Form>
  );
}

/** Reloads the page, so that nothing about the account stays in its memory. */
function leave(): void {
  location.reload();
}

export function SignedIn({ address }: { address: string }): ReactNode {
  return (
    <>
      <p>
        You are signed in as <b>{address}</b>.
      </p>
      <ActionButton act={() => stopPush().then(signOutAction)} onDone={leave}>
        Sign out
      </ActionButton>
      <CarefulButton
        label="Delete my account"
        warning="You resign every match that you are playing. The other players keep their games and chat, without your name or address. It cannot be undone."
        act={deleteAccountAction}
        onDone={leave}
      />
    </>
  );
}
