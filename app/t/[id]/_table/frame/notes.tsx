import { useState, type ReactNode } from "react";
import { gameUi } from "@/app/_games";
import { runAtTable } from "@/app/_ui/actions/commands";
import { Form } from "@/app/_ui/forms/form";
import { castOf } from "@/lib/model/views/cast";
import type { TableProps } from "../table-props";

/** Kept while the page lives, so that closing the sheet loses no typing. */
const unsaved = new Map<string, string>();

export function Notes({ table, show }: TableProps): ReactNode {
  const { Aids } = gameUi(table.game);
  const saved = table.you?.note ?? "";
  const [typed, setTyped] = useState(unsaved.get(table.id) ?? saved);
  return (
    <>
      <Form
        className="space-y-2"
        button={typed === saved && saved ? "Saved ✓" : "Save"}
        submit={() => runAtTable(table, "saveNote", { note: typed })}
        onDone={(changed) => {
          unsaved.delete(table.id);
          show(changed);
        }}
      >
        <textarea
          aria-label="A note to yourself"
          placeholder="Your plan, for when you come back. Only you see it."
          rows={3}
          dir="auto"
          className="input py-2"
          value={typed}
          onChange={({ target }) => {
            unsaved.set(table.id, target.value);
            setTyped(target.value);
          }}
        />
      </Form>
      {Aids && table.round && <Aids view={table.round.view} cast={castOf(table)} />}
    </>
  );
}
