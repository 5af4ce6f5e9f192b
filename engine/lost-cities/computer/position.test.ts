import fc from "fast-check";
import { expect, test } from "vitest";
import { range } from "../../lists";
import { pickOne, seededRandom } from "../../random";
import { expeditionOf, moverOf, phaseOf, topOfPile, totalsOf } from "../board";
import { laysLeft, takenAndHeld, unseenCards } from "../counting";
import { lostCities as game } from "../game";
import { HAND_SIZES, PRESET_NAMES, presets } from "../presets";
import { judge, MAX_IDLE_TURNS } from "../steps";
import { codeOf, DRAW } from "./action";
import { dealUnseen, rateUnseen } from "./dealer";
import { valuesIn } from "./holding";
import { NO_CARD } from "./position";
import { atRandom, dawdler, level, playedRound } from "./testing/rounds";
import { policy } from "./trained";
import { actionOf, emptyPosition, encode, positionOf } from "./translate";

const SEATS = [0, 1];
const ascending = (codes) => codes.toSorted((a, b) => a - b);

function codesIn(position, holdingOfSuit) {
  return range(position.suits).flatMap((suit) =>
    valuesIn(holdingOfSuit(suit)).map((value) => codeOf(suit, value)),
  );
}

function dealtPosition({ board, deck, hands }) {
  const position = emptyPosition(presets[board.preset]);
  hands.forEach((hand, seat) => hand.forEach((card) => position.give(seat, encode(card, position.preset))));
  deck.toReversed().forEach((card, index) => position.stack(index, encode(card, position.preset)));
  return Object.assign(position, { deckSize: deck.length, mover: board.starter });
}

/** All that a seat knows, by the quick rules. */
function quickFacts(position, seat) {
  return {
    turn: [position.mover, position.mustLay, position.deckSize, position.idleTurns],
    hand: codesIn(position, (suit) => position.hand(seat, suit)),
    known: codesIn(position, (suit) => position.shown(1 - seat, suit)),
    unseen: codesIn(position, (suit) => position.unseen(seat, suit)),
    played: SEATS.map((owner) => codesIn(position, (suit) => position.expedition(owner, suit))),
    tops: range(position.suits).map((suit) => position.topOfPile(suit)),
    scores: SEATS.map((owner) => position.score(owner)),
    lays: SEATS.map((owner) => position.laysLeft(owner)),
  };
}

/** The same, by the readable rules. */
function readableFacts({ board, hands }, seat) {
  const preset = presets[board.preset];
  // The quick rules know a court card only as an investment.
  const alike = (card) => card.replace(/^[QK]/, "J");
  const twins = {
    ...board,
    steps: board.steps.map((step) => (step.card ? { ...step, card: alike(step.card) } : step)),
  };
  const codes = (cards) => ascending(cards.map((card) => encode(card, preset)));
  const known = codes(takenAndHeld(twins, 1 - seat));
  const hidden = codes([...unseenCards(board, seat, hands[seat]), ...takenAndHeld(board, 1 - seat)]);
  return {
    turn: [moverOf(board), phaseOf(board) === "lay", board.deckSize, board.idleTurns],
    hand: codes(hands[seat]),
    known,
    unseen: known.reduce((rest, code) => rest.toSpliced(rest.indexOf(code), 1), hidden),
    played: SEATS.map((owner) => codes(preset.suits.flatMap((suit) => expeditionOf(board, owner, suit)))),
    tops: preset.suits.map((suit) =>
      topOfPile(board, suit) ? encode(topOfPile(board, suit), preset) : NO_CARD,
    ),
    scores: totalsOf(board),
    lays: SEATS.map((owner) => laysLeft(board, owner)),
  };
}

function expectSameRulings(position, { board, hands }) {
  const hand = hands[position.mover];
  const allows = (move) => judge(board, hand, move).ok;
  const { preset } = position;
  if (!position.mustLay) {
    const takes = preset.suits.map((_, suit) => position.mayTake(position.topOfPile(suit)));
    return expect(takes).toEqual(preset.suits.map((suit) => allows(`draw ${suit}`)));
  }
  const codes = hand.map((card) => encode(card, preset));
  const mayDiscardAll = (code) =>
    hand.every((card, index) => codes[index] !== code || allows(`discard ${card}`));
  expect(codes.map((code) => [position.mayPlay(code), position.mayDiscard(code)])).toEqual(
    hand.map((card, index) => [allows(`play ${card}`), mayDiscardAll(codes[index])]),
  );
}

function expectSameRound({ states, moves }) {
  const position = dealtPosition(states[0]);
  for (const [index, [seat, move]] of moves.entries()) {
    expectSameRulings(position, states[index]);
    position.apply(actionOf(game.view(states[index], seat), move));
    const viewer = index % 3 === 0 ? seat : 1 - seat;
    const facts = readableFacts(states[index + 1], viewer);
    expect(quickFacts(position, viewer)).toEqual(facts);
    expect(quickFacts(positionOf(game.view(states[index + 1], viewer)), viewer)).toEqual(facts);
  }
}

const sloppy = (view, random) => pickOne([atRandom, level("casual")], random)(view, random);

test.each(PRESET_NAMES)("the playouts' rules agree with the readable ones on %s", (preset) => {
  fc.assert(
    fc.property(fc.constantFrom(...HAND_SIZES), fc.nat(), fc.nat(1), (handSize, seed, starter) =>
      expectSameRound(playedRound({ preset, handSize }, [sloppy, sloppy], String(seed), starter)),
    ),
    { seed: 6, numRuns: 3, endOnFailure: true },
  );
});

test.each(["published", "draw-first"])("they agree on the limit to idle turns on %s", (preset) => {
  const { states, moves } = playedRound(
    { preset },
    [dawdler, (view, random) => (view.board.steps.length < 100 ? dawdler : level("casual"))(view, random)],
    "idle",
  );
  expect(states.some(({ board }) => board.idleTurns === MAX_IDLE_TURNS)).toBe(true);
  expectSameRound({ states, moves: moves.slice(0, 100) });
});

test("a sampled deal keeps what the seat knows, and deals each unseen card once", () => {
  const { states } = playedRound({ preset: "published" }, [sloppy, sloppy], "dealer");
  const random = seededRandom("deals");
  for (const state of states.slice(0, -1)) {
    const known = positionOf(game.view(state, 0));
    const dealt = dealUnseen(known, 0, rateUnseen(policy.network, known, 0), random);
    expect(quickFacts(dealt, 0)).toEqual(quickFacts(known, 0));
    const concealed = codesIn(dealt, (suit) => dealt.hand(1, suit) - dealt.shown(1, suit));
    expect(codesIn(dealt, (suit) => dealt.hand(1, suit))).toHaveLength(state.hands[1].length);
    const deck = [];
    for (; dealt.deckSize > 0; dealt.apply(DRAW)) deck.push(dealt.topOfDeck());
    expect(ascending([...concealed, ...deck])).toEqual(quickFacts(known, 0).unseen);
  }
});

test("in a made-up deal, what one seat draws does not hang on whether the other drew", () => {
  const known = positionOf(game.view(playedRound({}, [sloppy, sloppy], "ends").deal, 0));
  const dealt = dealUnseen(known, 0, rateUnseen(policy.network, known, 0), seededRandom("ends"));
  const drawnBy = (seat, drawers) => {
    const position = dealt.clone();
    return drawers.flatMap((mover) => {
      const card = Object.assign(position, { mover }).topOfDeck();
      position.apply(DRAW);
      return mover === seat ? [card] : [];
    });
  };
  for (const seat of SEATS)
    expect(drawnBy(seat, [0, 1, 0, 1, 0, 1])).toEqual(drawnBy(seat, [seat, seat, seat]));
});
