import { isCard, isSuit, SUIT_NAMES } from "@/engine/cards";
import type { Appraisal } from "@/engine/computer";
import type { Move } from "@/engine/game";
import { cardNames, count, quoted } from "@/engine/words";

/** "play the red 5", "draw from the deck". */
export function describeMove(move: Move): string {
  const [action = "", said] = move.split(" say ");
  const [verb = "", ...objects] = action.split(" ");
  const [object] = objects;
  if (object === undefined) return verb === "draw" ? "draw" : "take a card for a mistake";
  if (verb === "draw") return `draw from the ${isSuit(object) ? `${SUIT_NAMES[object]} pile` : "deck"}`;
  return `${verb} ${cardNames(objects.filter(isCard))}${said ? ` and say ${quoted(said)}` : ""}`;
}

/** A change in the chance of winning, in percentage points. */
export function describeShift(shift: number): string {
  const percent = Math.round(shift * 100);
  return `${percent < 0 ? "−" : "+"}${Math.abs(percent)}%`;
}

export function describeCost({ cost, noise, isMistake, points = 0 }: Appraisal): string {
  if (isMistake)
    return `that mistake cost a card${cost > noise ? `, and ${describeShift(-cost)} to win` : ""}`;
  const inPoints = Math.round(points) > 0 ? `, or about ${count(Math.round(points), "point")}` : "";
  return `${describeShift(-cost)} to win${inPoints}`;
}
