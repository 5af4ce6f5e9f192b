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

/** How much a level may search, and how well it expects its rival to pick. */
export interface SearchSettings {
  /** The budget for all the sampled deals together, in the units of `Solver.work`. */
  work: number;
  /** The positions that the search of one deal may visit. */
  effort: number;
  /** The positions that the search for a forced win may visit, for each move. */
  proof: number;
  /** With two players, how often the rival is assumed to make the best pick rather than a random one. */
  insight: number;
}

/**
 * The weight of a playout with no search. Rivals cannot see every card, so a play that loses to perfect replies may
 * still win.
 */
const CARELESS_SHARE = 0.1;
/** The cost of dealing the hidden cards and setting up a position, in the units of `Solver.work`. */
const DEALING_WORK = 50;
const MOST_DEALS = 2000;

export type Chances = Omit<Weighing, "moves">;

/** `dealPositions` deals the hidden cards once, and returns the position after each move, or null if that move wins. */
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

/** Assumes that all later picks are random. A pick of null stands for the one that the seat has already made. */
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
