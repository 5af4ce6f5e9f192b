import { describeEffects, describeFoul, describeRule } from "../house-rules/words";
import { at } from "../lists";
import { cardNames, count, quoted, who, type Cast } from "../words";
import { MAX_TURNS, type Event } from "./state";
import type { View } from "./view";

const BREACHES = { message: "asking a question", rule: "breaking an honor rule" };

function taking(took: number): string {
  if (took === 0) return "found no card to take";
  return took === 1 ? "took a card" : `took ${count(took, "card")}`;
}

/** After a mistake, it names the rule that was broken. */
export function describeEvent(event: Event, cast: Cast): string {
  const name = who(cast, event.seat);
  const took = taking(event.took);
  switch (event.is) {
    case "play": {
      const said =
        event.said === null
          ? ""
          : ` and said ${quoted(event.said.replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, " "))}`;
      const played = `${name} played ${cardNames(event.cards)}${describeEffects(event, cast)}${said}.`;
      if (event.missed.length === 0) return played;
      return `${played} ${name} missed a phrase, and ${took}. The rule: ${event.missed.map(describeRule).join(" ")}`;
    }
    case "foul":
      return `${name} tried ${cardNames(event.cards)} by mistake, and ${took}. The rule: ${describeFoul(event.foul)}`;
    case "draw":
      return event.couldPlay
        ? `${name} drew by mistake, and ${took}. The rule: If you can play, you must.`
        : `${name} could not play, and ${took}.`;
    case "mistake":
      return `${name} ${took} for ${event.paidFor ? BREACHES[event.paidFor] : `${BREACHES.message} or ${BREACHES.rule}`}.`;
  }
}

export function isMistake(event: Event): boolean {
  return event.is === "play" ? event.missed.length > 0 : event.is !== "draw" || event.couldPlay;
}

/** What has happened since the viewer's last turn, and that turn too if it was a mistake. */
export function newsFor({ events, seat }: View): Event[] {
  if (seat === null) return events.slice(-3);
  const last = events.findLastIndex((event) => event.seat === seat && event.is !== "mistake");
  return events.slice(last >= 0 && isMistake(at(events, last)) ? last : last + 1);
}

export function describeWhyOver({ outcome, handSizes }: View, cast: Cast): string | null {
  if (!outcome) return null;
  const { winner } = outcome;
  if (winner !== null && at(handSizes, winner) === 0) return `${who(cast, winner)} played out.`;
  const fewest =
    winner === null ? "the fewest cards are shared" : `${who(cast, winner)} held the fewest cards`;
  return `Nobody played out in ${MAX_TURNS} turns: ${fewest}.`;
}
