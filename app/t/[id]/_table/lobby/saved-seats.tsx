import type { ReactNode } from "react";
import { CarefulButton } from "@/app/_ui/actions/careful-button";
import { runAtTable } from "@/app/_ui/actions/commands";
import { Field } from "@/app/_ui/forms/fields";
import { Form } from "@/app/_ui/forms/form";
import { Shareable } from "@/app/_ui/notes/share";
import type { TableProps } from "../table-props";

/** The creator's personal links, one for each friend that a seat is saved for. */
export function SavedSeats({ table, show }: TableProps): ReactNode {
  return table.you?.savedSeats.map(({ name, url }) => (
    <section key={url} className="space-y-2">
      <h2>
        For <bdi>{name}</bdi> alone
      </h2>
      <Shareable
        label={`The personal link of ${name}`}
        text={url}
        share={{ text: `${name}, I have saved you a seat at ${table.title}.`, url }}
      />
      <CarefulButton
        label="Give up this seat"
        warning="This link stops working, and anyone with the table’s link can take the seat."
        act={() => runAtTable(table, "releaseSeat", { name })}
        onDone={show}
      />
    </section>
  ));
}

export function SaveSeat({ table, show }: TableProps): ReactNode {
  return (
    <details>
      <summary className="py-3 text-sm font-semibold text-post">Save a seat for one friend</summary>
      <Form
        className="space-y-2"
        button="Make their link"
        submit={({ name = "" }) => runAtTable(table, "saveSeat", { name })}
        empties
        onDone={show}
      >
        <Field
          label="Your friend’s name"
          name="name"
          data-draft={`friend:${table.id}`}
          autoComplete="off"
          hint="Good for a chat app: the same link lets them back in from any other browser."
        />
      </Form>
    </details>
  );
}
