import type { ReactNode } from "react";
import { Choice, Choices, Select } from "@/app/_ui/forms/fields";
import { DRAFT_KINDS } from "@/engine/house-rules/rule";
import type { SetupProps } from "../game-ui";
import { TableWithRules } from "../house-rules/table-with-rules";
import { startWorker } from "./start-worker";

const PACKS = [
  [7, "7 cards"],
  [5, "5 cards"],
] as const;

export function Setup({ last, children }: SetupProps): ReactNode {
  const fromMemory = last.aids === "none";
  return (
    <>
      <Choices legend="Memory" help="/rules/draft">
        <Choice
          name="aids"
          value="notes"
          label="With notes"
          summary="Look back at packs, and see what they tell you of the other hand."
          defaultChecked={!fromMemory}
        />
        <Choice
          name="aids"
          value="none"
          label="From memory"
          summary="A pack that you pass on is gone. Remembering is part of the game."
          defaultChecked={fromMemory}
        />
      </Choices>
      <TableWithRules
        last={last}
        maxPlayers={4}
        isChanged={last.packSize === "5"}
        kinds={DRAFT_KINDS}
        startWorker={startWorker}
      >
        {(players) => (
          <>
            <Select label="Packs" name="packSize" choices={PACKS} defaultValue={last.packSize} />
            {children(players)}
          </>
        )}
      </TableWithRules>
    </>
  );
}
