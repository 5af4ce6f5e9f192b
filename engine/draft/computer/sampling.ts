import type { Card } from "../../cards";
import { idOf, type CardId, type RuleLookup } from "../../house-rules/computer/lookup";
import { seatOf, type Weighing } from "../../house-rules/computer/weighing";
import { at, range } from "../../lists";
import { mixed, type Random } from "../../random";
import { PICKS } from "../state";
import type { View } from "../view";
import { dealerOf } from "./dealer";
import { circleAfter } from "./knowledge";
import { passesIn } from "./groups";
import { Solver, winnerOf, type OpenPosition } from "./solver";

/** How hard a player thinks. */
export interface SearchSettings {
  /** For all the sampled deals together, in the solver's units. */
  work: number;
  /** For the search of one deal. */
  effort: number;
  /** The positions that the search for a forced win may visit, for each move. */
  proof: number;
  /** How often a sole rival is taken to find the best answer to a pick. Else it picks at random. */
  insight: number;
}

/** Rivals cannot see every card, so a play that is lost against perfect answers is still worth a little. */
const CARELESS_SHARE = 0.1;
/** What it costs to deal the hidden cards and set a position up, in the solver's units. */
const DEALING_WORK = 50;
const MOST_DEALS = 2000;

export type Chances = Omit<Weighing, "moves">;

/** `dealPositions` deals the hidden cards once, and gives the position after each move. Null is a win. */
function sample(
  lookup: RuleLookup,
  view: View,
  { work, effort }: SearchSettings,
  dealPositions: () => (OpenPosition | null)[],
): Chances {
  const solver = new Solver(lookup);
  const wins = (position: OpenPosition | null, effort: number): number =>
    Number(!position || winnerOf(solver.solve(position, effort)) === view.seat);
  const totals: number[] = [];
  let deals = 0;
  for (; deals < MOST_DEALS && solver.work + deals * totals.length * DEALING_WORK < work; deals++) {
    dealPositions().forEach((position, index) => {
      const careless = wins(position, 0);
      const careful = effort > 0 ? wins(position, effort) : careless;
      totals[index] = (totals[index] ?? 0) + careful + CARELESS_SHARE * (careless - careful);
    });
  }
  return { chances: totals.map((total) => total / deals), deals };
}

/** The later picks are made at random. A pick of null is one that has been made already. */
export function samplePicks(
  lookup: RuleLookup,
  view: View,
  picks: (Card | null)[],
  settings: SearchSettings,
  random: Random,
): Chances {
  const [seat, { players }] = [seatOf(view), view.circle];
  const deal = dealerOf(lookup, view, random);
  const [hand, pack, top] = [view.hand.map(idOf), view.pack.map(idOf), idOf(at(view.pile, 0))];
  const [seats, passes] = [range(players), range(PICKS - passesIn(view))];
  return sample(lookup, view, settings, () => {
    const dealt = deal();
    const ownPack = mixed(pack, random);
    const packs = seats.map((holder) => mixed(at(dealt, players + holder), random));
    return picks.map((pick) => {
      const picked = pick && idOf(pick);
      // Each pack is in the order in which its cards will be taken.
      packs[seat] = [picked ?? at(hand, -1), ...ownPack.filter((card) => card !== picked)];
      const hands = seats.map((picker): CardId[] => [
        ...(picker === seat ? hand.slice(0, passesIn(view)) : at(dealt, picker)),
        ...passes.map((pass) => at(at(packs, (picker + pass) % players), pass)),
      ]);
      return { hands, top, mover: view.starter, direction: 1 };
    });
  });
}

/** A play of no cards leaves the position as it stands. */
export function samplePlays(
  lookup: RuleLookup,
  view: View,
  plays: Card[][],
  settings: SearchSettings,
  random: Random,
): Chances {
  const deal = dealerOf(lookup, view, random);
  const hand = view.hand.map(idOf);
  const afters = plays.map((cards) => {
    const top = idOf(at([...view.pile, ...cards], -1));
    return {
      laid: cards.map(idOf),
      top,
      ...(cards.length > 0 ? circleAfter(lookup, view.circle, top) : view.circle),
    };
  });
  return sample(lookup, view, settings, () => {
    const hands = deal()
      .slice(0, view.circle.players)
      .map((cards, seat) =>
        view.circle.out.includes(seat) ? [] : mixed(seat === view.seat ? hand : cards, random),
      );
    return afters.map(({ laid, top, mover, direction }) =>
      laid.length === hand.length
        ? null
        : {
            hands: hands.map((cards) => cards.filter((card) => !laid.includes(card))),
            top,
            mover,
            direction,
          },
    );
  });
}
