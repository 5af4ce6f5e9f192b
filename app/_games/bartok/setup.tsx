import { useState, type ReactNode } from "react";
import { Choice, Choices } from "@/app/_ui/forms/fields";
import { BARTOK_KINDS, PLAIN_BARTOK_KINDS } from "@/engine/house-rules/rule";
import type { SetupProps } from "../game-ui";
import { TableWithRules } from "../house-rules/table-with-rules";
import { startWorker } from "./start-worker";

export function Setup({ last, children }: SetupProps): ReactNode {
  const first = last.manner === "plain";
  const [isPlain, setPlain] = useState(first);
  return (
    <>
      <Choices legend="Rules" help={`/rules/bartok${isPlain ? "?plain=true" : ""}`}>
        <Choice
          name="manner"
          value="full"
          label="Full Bartok"
          summary="No hints. A mistake or a question costs a card, and each winner adds a rule."
          defaultChecked={!first}
          onChange={() => setPlain(false)}
        />
        <Choice
          name="manner"
          value="plain"
          label="Plain"
          summary="Like Crazy Eights. The page shows what you may play, and the rules stay put."
          defaultChecked={first}
          onChange={() => setPlain(true)}
        />
      </Choices>
      <TableWithRules
        last={last}
        maxPlayers={6}
        kinds={isPlain ? PLAIN_BARTOK_KINDS : BARTOK_KINDS}
        startWorker={startWorker}
      >
        {children}
      </TableWithRules>
    </>
  );
}
