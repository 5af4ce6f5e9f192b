"use client";

import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import type { ProviderId } from "@/lib/runtime/config";
import { ActionButton } from "../_ui/actions/action-button";
import { runAtSite } from "../_ui/actions/commands";
import { EmailField } from "../_ui/forms/email-field";
import { Field } from "../_ui/forms/fields";
import { Form } from "../_ui/forms/form";
import { providerPageAction, signInByCodeAction } from "./actions";

const PROVIDER_NAMES: Record<ProviderId, string> = { google: "Google", github: "GitHub", discord: "Discord" };

export function ProviderButtons({ providers }: { providers: ProviderId[] }): ReactNode {
  return providers.map((provider) => (
    <ActionButton
      key={provider}
      className="button-quiet w-full"
      act={() => providerPageAction(provider)}
      onDone={(url) => location.assign(url)}
    >
      Sign in with {PROVIDER_NAMES[provider]}
    </ActionButton>
  ));
}

function CodeForm(): ReactNode {
  const router = useRouter();
  return (
    <Form
      className="space-y-3"
      button="Sign in"
      submit={({ code = "" }) => signInByCodeAction(code)}
      onDone={() => router.push("/games")}
    >
      <Field label="The code in the mail" name="code" inputMode="numeric" autoComplete="one-time-code" />
    </Form>
  );
}

export function SignInByMail({ address }: { address: string | undefined }): ReactNode {
  const [isSent, setSent] = useState(false);
  // A phone may reload the page while its owner is reading the mail.
  const [hasCode, setHasCode] = useState(false);
  return (
    <>
      <Form
        className="space-y-3"
        button={isSent ? "Mail me another link" : "Mail me a link"}
        submit={({ email = "" }) => runAtSite("mailSignInLink", { email })}
        onDone={() => setSent(true)}
        beside={
          !isSent &&
          !hasCode && (
            <button type="button" className="button-quiet" onClick={() => setHasCode(true)}>
              I have a code
            </button>
          )
        }
      >
        <EmailField data-draft="email" defaultValue={address} />
      </Form>
      {isSent && (
        <p role="status" className="font-semibold text-good">
          The mail has gone. Type its code here, or open its link in this browser.
        </p>
      )}
      {(isSent || hasCode) && <CodeForm />}
    </>
  );
}
