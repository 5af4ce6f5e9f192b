import { z } from "zod";
import type { Fields } from "@/app/_ui/forms/form";
import type { Move } from "@/engine/game";
import { whyNotMake } from "@/engine/house-rules/amend";
import { READY_MADE, type HouseRule, type Kind, type Rulebook } from "@/engine/house-rules/rule";
import { ruleSchema } from "@/engine/house-rules/schema";
import { describeRule } from "@/engine/house-rules/words";
import type { Goal } from "@/engine/match";
import { Refusal } from "@/lib/model/refusal";
import type { TableView } from "@/lib/model/views/table-view";
import { RULES_FIELD } from "./rules-field";

function rulesIn(fields: Fields): HouseRule[] {
  try {
    return z.array(ruleSchema).parse(JSON.parse(fields[RULES_FIELD] ?? "[]"));
  } catch {
    throw new Refusal("bad-page-request");
  }
}

/** Reads what `TableWithRules` asks for. */
export function readTableWithRules(
  fields: Fields,
  kinds: readonly Kind[],
): { rules: HouseRule[]; match: Goal; players: number } {
  return {
    rules: rulesIn(fields).filter(({ kind }) => kinds.includes(kind)),
    match: { wins: Number(fields.wins) || null },
    players: Number(fields.players) || 2,
  };
}

/** Composing a rule takes scripts, so only the ready-made ones are listed. */
export function listChoices(
  { choice, players, seat, legalMoves }: TableView,
  { rules }: Rulebook,
): [Move, string][] {
  if (choice?.about === "starter")
    return players.map(({ label }, other) => [
      `starter ${other}`,
      other === seat ? "I start" : `${label} starts`,
    ]);
  const made = READY_MADE.filter(({ rule }) => !whyNotMake(rules, rule, players.length));
  const repeals = rules.map((rule, index): [Move, string] => [
    `repeal ${index}`,
    `Repeal: ${describeRule(rule)}`,
  ]);
  return [
    ["rule none", "Leave the rules as they are"],
    ...made.map(({ rule }): [Move, string] => [
      `rule ${JSON.stringify(rule)}`,
      `New rule: ${describeRule(rule)}`,
    ]),
    ...repeals.filter(([move]) => legalMoves.includes(move)),
  ];
}
