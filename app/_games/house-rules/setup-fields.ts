import type { Fields } from "@/app/_ui/forms/form";
import type { HouseRule } from "@/engine/house-rules/rule";
import type { Goal } from "@/engine/match";

export const RULES_FIELD = "once.rules";

/** Reads what `TableWithRules` asks for. The server checks it. */
export function readTableWithRules(fields: Fields): { rules: HouseRule[]; match: Goal; players: number } {
  return {
    rules: JSON.parse(fields[RULES_FIELD] ?? "[]"),
    match: { wins: Number(fields.wins) || null },
    players: Number(fields.players) || 2,
  };
}
