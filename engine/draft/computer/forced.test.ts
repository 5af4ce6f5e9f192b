import { expect, test } from "vitest";
import { lookupOf } from "../../house-rules/computer/lookup";
import { canPlay } from "../../house-rules/plays";
import { FRENCH_DECK, READY_MADE } from "../../house-rules/rule";
import { range } from "../../lists";
import { seededRandom } from "../../random";
import { dealt, playedOn } from "../../testing/cards";
import { atRandom, playedRound } from "../../testing/computers";
import { draft } from "../game";
import { handOf, isPicking, passesOf } from "../state";
import { computer } from ".";
import { winsByPicking, winsByPlaying } from "./forced";

const MOST_WORLDS = 900;
const seenBy = (state, seat) => JSON.stringify({ ...draft.view(state, seat), options: null });

function swapped(state, one, other) {
  const swap = (cards) => cards.map((card) => (card === one ? other : card === other ? one : card));
  return { ...state, packs: state.packs.map((packs) => packs.map(swap)), picks: state.picks.map(swap) };
}

/** Every state that looks the same to the seat, by exchanging cards. Null if there are too many. */
function worldsOf(state, seat) {
  const hidden = draft.hands(state).toSpliced(seat, 1).flat();
  const seen = seenBy(state, seat);
  let worlds = [state];
  for (const [index, card] of hidden.entries()) {
    const alike = FRENCH_DECK.filter(
      (other) => !state.pile.includes(other) && seenBy(swapped(state, card, other), seat) === seen,
    );
    if (worlds.length * alike.length > 2 * MOST_WORLDS) return null;
    worlds = worlds.flatMap((world) => {
      const held = draft.hands(world).toSpliced(seat, 1).flat();
      return alike
        .filter((other) => !held.slice(0, index).includes(other))
        .map((other) => swapped(world, held[index], other));
    });
  }
  const distinct = new Map(
    worlds.map((world) => [
      draft
        .hands(world)
        .map((hand) => hand.toSorted())
        .join(),
      world,
    ]),
  );
  const exits = state.events.filter(({ is }) => is === "out");
  return [...distinct.values()].filter((world) =>
    exits.every(({ seat, top }) => !canPlay(state.options.rules, top, handOf(world, seat))),
  );
}

const after = (worlds, seat, move) => worlds.map((world) => draft.play(world, seat, move).value);

/**
 * A slow reference that uses only the game's own rules. The seat must win with one move in all states that
 * look alike to it.
 */
function isWon(worlds, seat) {
  const groups = new Map();
  for (const world of worlds) {
    const sign = JSON.stringify([world.events, world.packs[seat].at(-1).toSorted()]);
    groups.set(sign, [...(groups.get(sign) ?? []), world]);
  }
  return [...groups.values()].every((alike) => {
    const [first] = alike;
    if (first.winner !== null) return first.winner === seat;
    const actors = draft.toAct(first);
    if (actors.includes(seat))
      return draft.legalMoves(first, seat).some((move) => isWon(after(alike, seat, move), seat));
    const onward = alike.flatMap((world) =>
      draft.legalMoves(world, actors[0]).flatMap((move) => after([world], actors[0], move)),
    );
    return isWon(onward, seat);
  });
}

const READY = READY_MADE.map(({ rule }) => rule);
const LIVELY = [
  ...READY,
  { kind: "allow", when: "same-color" },
  { kind: "skip", card: { suits: ["H"] } },
  { kind: "reverse", card: { suits: ["S"] } },
];
const DEAD_ENDS = { kind: "forbid", top: { ranks: ["K", "A"] } };
const inPlay = (state) => !isPicking(state);
const latePick = (state) => isPicking(state) && passesOf(state) >= 3 && draft.toAct(state).length === 2;
const fewHidden = (most) => (state) =>
  inPlay(state) && draft.hands(state).toSpliced(state.circle.mover, 1).flat().length <= most;

test.each([
  ["the play of two", {}, 2, inPlay, 16],
  ["the play of two, with the ready-made rules", { rules: READY }, 2, inPlay, 6],
  ["the last picks of two", { rules: [DEAD_ENDS] }, 2, latePick, 6],
  ["the play from memory", { fromMemory: true, rules: [...LIVELY, DEAD_ENDS] }, 2, fewHidden(2), 24],
  ["the play of three", { packSize: 5, rules: LIVELY }, 3, fewHidden(5), 16],
])(
  "in %s, just the forced wins are proved, and the expert takes one",
  (_, asked, players, isWanted, rounds) => {
    const found = { won: 0, open: 0 };
    for (const seed of range(rounds)) {
      const { states } = playedRound(draft, asked, Array(players).fill(atRandom(draft)), seed);
      for (const state of states.slice(0, -1).filter(isWanted)) {
        const [seat] = draft.toAct(state);
        const worlds = worldsOf(state, seat);
        if (!worlds) continue;
        const [view, lookup, budget] = [
          draft.view(state, seat),
          lookupOf(state.options.rules),
          { left: Infinity },
        ];
        const isProved = (move) => {
          const cards = move.split(" ").slice(1);
          return inPlay(state)
            ? winsByPlaying(lookup, view, cards, budget)
            : winsByPicking(lookup, view, cards[0], budget);
        };
        const moves = draft.legalMoves(state, seat);
        const winning = moves.filter((move) => isWon(after(worlds, seat, move), seat));
        expect(moves.filter(isProved)).toEqual(winning);
        if (winning.length > 0)
          expect(winning).toContain(computer.move(view, "expert", seededRandom("forced")));
        found.won += winning.length;
        found.open += moves.length - winning.length;
      }
    }
    expect(Math.min(found.won, found.open)).toBeGreaterThanOrEqual(3);
  },
);

test("a play that wins against each hidden card, but not by one strategy, is no forced win", () => {
  const picks = "AD QH 9D QS 9H AH 6H 5C 7C 6D".split(" ").map((card) => `pick ${card}`);
  const state = playedOn(
    draft,
    dealt(draft, { packSize: 5 }, "7C 5C 9H AD QS  QH 6D AH 9D 6H  4H"),
    picks.join(", "),
  );
  const worlds = after(worldsOf(state, 0), 0, "play 9H");
  expect([worlds.length, worlds.every((world) => isWon([world], 0)), isWon(worlds, 0)]).toEqual([
    42,
    true,
    false,
  ]);
  expect(winsByPlaying(lookupOf([]), draft.view(state, 0), ["9H"], { left: Infinity })).toBe(false);
});

test.each([
  [{}, 2],
  [{ fromMemory: true }, 2],
  [{}, 3],
])("a first pick that nothing can follow is a forced win for the starter: %o, %i seats", (asked, players) => {
  const options = draft.options.parse({ ...asked, rules: [DEAD_ENDS] });
  const pack = ["3C", "KS", "9H", "KH", "5D", "2H", "AC"];
  const rest = FRENCH_DECK.filter((card) => card !== "4H" && !pack.includes(card));
  const deck = [...pack, ...rest].toSpliced(7 * players, 0, "4H");
  const viewWith = (starter) => draft.view(draft.deal({ options, players, starter, deck, seed: "" }), 0);
  const proved = (starter) =>
    pack.filter((card) => winsByPicking(lookupOf(options.rules), viewWith(starter), card, { left: 100_000 }));
  expect([proved(0), proved(1)]).toEqual([["KH"], []]);
  expect(computer.move(viewWith(0), "expert", seededRandom("first"))).toBe("pick KH");
});
