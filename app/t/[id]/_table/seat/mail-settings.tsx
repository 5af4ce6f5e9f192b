import Link from "next/link";
import { useState, type ReactNode } from "react";
import { runAtTable } from "@/app/_ui/actions/commands";
import { Field } from "@/app/_ui/forms/fields";
import { Form } from "@/app/_ui/forms/form";
import type { TableProps } from "../table-props";
import { mailStatus } from "./mail-status";

export function MailSettings({ table, show }: TableProps): ReactNode {
  const [isEditing, setEditing] = useState(false);
  const { words, alarm } = mailStatus(table);
  const address = table.you?.mail?.address;
  return (
    <section className="space-y-2">
      <h2>Your mail</h2>
      <p role="status" className={`text-sm ${alarm ? "font-semibold text-stamp" : ""}`}>
        {words}
      </p>
      {table.mailIsOn && !isEditing && (
        <button className="button-quiet" onClick={() => setEditing(true)}>
          {address ? "Change address" : "Add an address"}
        </button>
      )}
      {!isEditing && (
        <Link className="link ml-3 text-sm" href="/account" prefetch={false}>
          Digest, or notifications
        </Link>
      )}
      {isEditing && (
        <Form
          className="space-y-2"
          button="Save"
          submit={({ email = "" }) => runAtTable(table, "setAddress", { email })}
          onDone={(changed) => {
            show(changed);
            setEditing(false);
          }}
          beside={
            <button type="button" className="button-quiet" onClick={() => setEditing(false)}>
              Cancel
            </button>
          }
        >
          <Field
            label="Your email"
            name="email"
            inputMode="email"
            autoComplete="email"
            autoFocus
            defaultValue={address}
            hint={
              address &&
              "Leave it empty for no mail. A change stops your old links, and signs out your other devices."
            }
          />
        </Form>
      )}
    </section>
  );
}
