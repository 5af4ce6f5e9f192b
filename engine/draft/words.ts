import { cardName } from "../cards";
import { describeEffects } from "../house-rules/words";
import { at } from "../lists";
import { cardNames, does, who, type Cast } from "../words";
import { passerTo, rightOf, type Event } from "./state";
import type { View } from "./view";

export function describeEvent(event: Event, cast: Cast): string {
  const name = who(cast, event.seat);
  if (event.is === "play") return `${name} played ${cardNames(event.cards)}${describeEffects(event, cast)}.`;
  return `${name} could not follow the ${cardName(event.top)}, and ${event.seat === cast.viewer ? "are" : "is"} out.`;
}

/** What has happened since the viewer's last play, which includes being put out. A spectator gets the latest few. */
export function newsFor({ events, seat }: View): Event[] {
  const last = events.findLastIndex((event) => event.seat === seat && event.is === "play");
  return events.slice(seat === null ? -3 : last + 1);
}

export function describeStarter({ starter }: View, cast: Cast): string {
  return `${does(cast, starter, "play")} first.`;
}

export function describePassing({ circle: { players }, seat }: View, cast: Cast): string {
  if (seat === null) return "Packs pass to the right.";
  const [to, from] = [who(cast, rightOf(seat, players)), who(cast, passerTo(seat, players))];
  return players === 2 ? `You swap packs with ${to}.` : `You pass to ${to}, and get the pack of ${from}.`;
}

export function describeWhyOver({ events, winner }: View, cast: Cast): string | null {
  if (winner === null) return null;
  const last = at(events, -1);
  if (last.is === "out")
    return `${describeEvent(last, cast)} ${who(cast, winner)} ${winner === cast.viewer ? "are" : "is"} the last one in.`;
  return `${who(cast, winner)} played out, with ${cardNames(last.cards)}.`;
}
