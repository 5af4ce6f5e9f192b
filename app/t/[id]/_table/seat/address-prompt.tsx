import { useState, type ReactNode } from "react";
import { awaitAnswer } from "@/app/_ui/actions/answer";
import { runAtTable } from "@/app/_ui/actions/commands";
import { EmailField } from "@/app/_ui/forms/email-field";
import { Form } from "@/app/_ui/forms/form";
import type { TableProps } from "../table-props";
import { PrivateLinkButton } from "./private-link";

/** Asked once, after a first move, of a player who gave no address. */
export function AddressPrompt({ table, show, known }: TableProps): ReactNode {
  const [isDeclined, setDeclined] = useState(false);
  if (isDeclined) return null;

  async function decline(): Promise<void> {
    setDeclined(true);
    const answer = await awaitAnswer(runAtTable(table, "setAddress", { email: "" }));
    if (answer.ok) show(answer.value);
  }
  const declineButton = (
    <button type="button" className="button-quiet" onClick={() => void decline()}>
      No, thanks
    </button>
  );

  return (
    <section className="postcard absolute inset-x-2 top-1 z-10 mx-auto max-w-md space-y-3 shadow-2xl">
      <h2>{table.mailIsOn ? "Shall we tell you when it is your turn?" : "Keep your seat safe"}</h2>
      {table.mailIsOn && (
        <Form
          className="space-y-2"
          button="Mail me"
          submit={({ email = "" }) => runAtTable(table, "setAddress", { email })}
          onDone={show}
          beside={declineButton}
        >
          <EmailField defaultValue={known?.email} />
        </Form>
      )}
      <p className="text-sm">
        Without mail, only this browser or your private link gets you back to your seat.
      </p>
      <PrivateLinkButton table={table} />
      {!table.mailIsOn && declineButton}
    </section>
  );
}
