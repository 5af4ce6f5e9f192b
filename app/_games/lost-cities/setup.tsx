import Link from "next/link";
import { useState, type ReactNode } from "react";
import { Choice, MoreOptions, Select } from "@/app/_ui/fields";
import { HAND_SIZES, PRESET_NAMES, presets } from "@/engine/lost-cities/presets";
import type { SetupProps } from "../game-ui";

const MATCHES = [
  [1, "One round"],
  [3, "Three rounds"],
  ["open", "Open-ended"],
] as const;
const HANDS = [
  ["", "As the rules say"],
  ...HAND_SIZES.map((size) => [size, `${size} cards`] as const),
] as const;

export function Setup({ last, children }: SetupProps): ReactNode {
  const first = PRESET_NAMES.find((name) => name === last.preset) ?? "draw-first";
  const [chosen, setChosen] = useState(first);
  return (
    <div>
      <fieldset className="relative">
        <legend className="mb-1 text-sm font-semibold">Rules</legend>
        <Link
          href={`/rules/lost-cities?preset=${chosen}`}
          target="_blank"
          prefetch={false}
          className="link absolute -top-7 right-0 py-1 text-sm"
        >
          How to play
        </Link>
        <div className="grid grid-cols-2 gap-2">
          {PRESET_NAMES.map((name) => (
            <Choice
              key={name}
              name="preset"
              value={name}
              label={presets[name].label}
              summary={presets[name].summary}
              defaultChecked={name === first}
              onChange={() => setChosen(name)}
            />
          ))}
        </div>
      </fieldset>
      <MoreOptions isOpen={Boolean(last.handSize || last.starter) || (last.rounds ?? "1") !== "1"}>
        <Select label="Match" name="rounds" choices={MATCHES} defaultValue={last.rounds} />
        <Select label="Hand" name="handSize" choices={HANDS} defaultValue={last.handSize} />
        {children}
      </MoreOptions>
    </div>
  );
}
