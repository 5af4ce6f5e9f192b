import { idOf, type CardId, type RuleLookup } from "../../house-rules/computer/lookup";
import { seatOf } from "../../house-rules/computer/weighing";
import { at, range, sum } from "../../lists";
import { mixed, type Random } from "../../random";
import { PICKS } from "../state";
import type { View } from "../view";
import { groupsOf } from "./groups";
import type { Chances, SearchSettings } from "./sampling";
import { Solver, winnerOf } from "./solver";

/** The picking phase for two players once both packs have been seen. Only the rival's first pick is then hidden. */
export interface Duel {
  /** The seat's hand before this pick. */
  hand: CardId[];
  pack: CardId[];
  rivalHand: CardId[];
  rivalPack: CardId[];
  /** What the rival's first pick may have been. */
  unseen: CardId[];
  /** The picks to weigh: the whole pack, or only the card picked if the seat has already chosen. */
  choices: CardId[];
}

export function duelOf(view: View): Duel | null {
  const { pick, seenPacks, deduction } = view;
  if (pick === null || pick === 1 || !seenPacks || !deduction) return null;
  const [passed, { cards, picked }] = [at(seenPacks, -2), at(seenPacks, -1)];
  return {
    hand: view.hand.filter((card) => card !== picked).map(idOf),
    pack: cards.map(idOf),
    rivalHand: deduction.known.map(idOf),
    rivalPack: passed.cards.filter((card) => card !== passed.picked).map(idOf),
    unseen: at(groupsOf(view), 0).cards,
    choices: (picked ? [picked] : cards).map(idOf),
  };
}

const factorial = (count: number): number => (count < 2 ? 1 : count * factorial(count - 1));

/** How many pairs of hands the picks can end in. From each pack one seat takes the odd picks, and one the even. */
function endingsOf({ hand, pack }: Duel): number {
  const picks = PICKS - hand.length;
  const shares = [Math.ceil(picks / 2), Math.floor(picks / 2), pack.length - picks];
  return shares.reduce((ways, share) => ways / factorial(share), factorial(pack.length)) ** 2;
}

/**
 * Searches all the remaining picks, and solves each final pair of hands for as many of the rival's possible first
 * picks as the work allows. A forced win always scores exactly 1, but a score of 1 does not prove one.
 */
export function weighDuel(
  lookup: RuleLookup,
  view: View,
  duel: Duel,
  { work, insight }: SearchSettings,
  random: Random,
): Chances {
  const solver = new Solver(lookup);
  const cards = [...duel.pack, ...duel.rivalPack];
  const bits = range(cards.length).map((index) => 1 << index);
  const cardsIn = (set: number): CardId[] => cards.filter((_, index) => set & (1 << index));
  const unseen = mixed(duel.unseen, random);
  const [top, mover] = [idOf(at(view.pile, 0)), Number(view.starter !== seatOf(view))];
  const allowance = work / endingsOf(duel);
  let deals = 0;
  let isExact = true;

  function chanceInPlay(mine: number, theirs: number): number {
    const rivalHand = [0, ...duel.rivalHand, ...cardsIn(theirs)];
    const position = { hands: [[...duel.hand, ...cardsIn(mine)], rivalHand], top, mover, direction: 1 };
    const [first, limit] = [deals, solver.work + allowance];
    let wins = 0;
    while (deals - first < unseen.length && solver.work < limit) {
      rivalHand[0] = at(unseen, deals++ % unseen.length);
      if (winnerOf(solver.solve(position, Infinity)) === 0) wins++;
    }
    isExact &&= deals - first === unseen.length;
    return wins / (deals - first);
  }

  const memo = new Map<number, number>();
  function chanceAt(mine: number, theirs: number, pack: number, rivalPack: number, picks: number): number {
    const key = (mine << cards.length) | theirs;
    let chance = memo.get(key);
    if (chance !== undefined) return chance;
    chance = picks === PICKS ? chanceInPlay(mine, theirs) : 0;
    for (const bit of picks === PICKS ? [] : bits)
      if (pack & bit)
        chance = Math.max(chance, chanceAfter(mine | bit, theirs, pack ^ bit, rivalPack, picks));
    memo.set(key, chance);
    return chance;
  }

  function chanceAfter(mine: number, theirs: number, pack: number, rivalPack: number, picks: number): number {
    const answers = bits
      .filter((bit) => rivalPack & bit)
      .map((bit) => chanceAt(mine, theirs | bit, rivalPack ^ bit, pack, picks + 1));
    const mean = sum(answers) / answers.length;
    return mean - insight * (mean - Math.min(...answers));
  }

  const pack = (1 << duel.pack.length) - 1;
  const chances = duel.choices
    .map((card) => 1 << cards.indexOf(card))
    .map((bit) => chanceAfter(bit, 0, pack ^ bit, pack << duel.pack.length, duel.hand.length));
  // Discount the sample size: a chance depends only on the endings that the seat's best picks reach, and mostly on
  // the worst of them.
  return { chances, deals: isExact ? Infinity : deals / (2 * Math.sqrt(endingsOf(duel))) };
}
