import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { range } from "../lists";
import { mixed, seededRandom } from "../random";
import { shuffle } from "../shuffle";
import { accepted } from "./cards";

function deepFreeze(value) {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}

/** Deals the cards of these lists out again, so that each keeps its length. */
function redeal(lists, mix) {
  const cards = mix(lists.flat());
  return lists.map((list) => cards.splice(0, list.length));
}

/** Mixes a face-down deck with every hand but this seat's. */
export function redealHands(deck, hands, seat, mix) {
  const [mixedDeck, ...mixedHands] = redeal(
    [deck, ...hands.map((hand, owner) => (owner === seat ? [] : hand))],
    mix,
  );
  return [mixedDeck, mixedHands.map((hand, owner) => (owner === seat ? hands[seat] : hand))];
}

/**
 * What must hold of any game, checked at every position of random rounds. A game supplies:
 * - `options`: a fast-check arbitrary of options as a player might ask for them
 * - `census(state, deck)`: every card, wherever it lies
 * - `rearrange(state, seat, mix)`: the state with the cards that the seat cannot see mixed up
 * - `maxMoves`: a bound on the length of a round
 */
export function gameProperties(game, { options, census, rearrange, maxMoves }) {
  const setups = fc.record({
    asked: options,
    players: fc.integer(game.players),
    lot: fc.nat(),
    seed: fc.nat().map(String),
    choices: fc.infiniteStream(fc.noBias(fc.nat())),
  });

  function playOut({ asked, players, lot, seed, choices }) {
    const pick = (list) => list[choices.next().value % list.length];
    const options = game.options.parse(asked);
    const ordered = game.orderedDeck(options);
    const deck = shuffle(ordered, seed, 0);
    // Frozen, so that a game that changes a state in place throws.
    const states = [deepFreeze(game.deal({ options, players, starter: lot % players, deck, seed }))];
    while (states.length <= maxMoves) {
      const state = states.at(-1);
      const seat = pick(game.toAct(state));
      const move = seat === undefined ? undefined : pick(game.legalMoves(state, seat));
      if (move === undefined) break;
      states.push(deepFreeze(accepted(game.play(state, seat, move))));
    }
    return { states, ordered, deck, seats: range(players), seed };
  }

  // The tests share one seeded list of rounds, because playing them takes longer than checking them.
  let rounds;
  function forAllRounds(count, check) {
    rounds ??= fc.sample(setups, { seed: 52, numRuns: 100 }).map(playOut);
    for (const round of rounds.slice(0, count)) check(round);
  }

  describe(`${game.title}, played at random`, () => {
    test("cards are conserved", () => {
      forAllRounds(40, ({ states, ordered, deck }) => {
        for (const state of states)
          expect(census(state, deck).toSorted().join()).toBe(ordered.toSorted().join());
      });
    });

    test("each listed move is accepted", () => {
      forAllRounds(25, ({ states }) => {
        const refused = states.flatMap((state) =>
          game
            .toAct(state)
            .flatMap((seat) =>
              game.legalMoves(state, seat).filter((move) => !game.play(state, seat, move).ok),
            ),
        );
        expect(refused).toEqual([]);
      });
    });

    test("there is no dead end: until the round is over, someone is to act and has a move", () => {
      forAllRounds(40, ({ states }) => {
        for (const state of states) {
          expect(game.toAct(state).length === 0).toBe(game.outcome(state) !== null);
          for (const seat of game.toAct(state)) expect(game.legalMoves(state, seat)).not.toHaveLength(0);
        }
      });
    });

    test("every round ends", () => {
      forAllRounds(100, ({ states }) => {
        expect(game.outcome(states.at(-1))).not.toBeNull();
      });
    });

    test("what a seat receives does not change when the cards hidden from it do", () => {
      const received = (state, seat, seats) => {
        const view = game.view(state, seat);
        const moves = game.toAct(state).includes(seat) ? game.legalMoves(state, seat) : [];
        return JSON.stringify([view, moves, game.postcard(view, seats.map(String))]);
      };
      let rearranged = 0;
      forAllRounds(6, ({ states, seats, seed }) => {
        const random = seededRandom(seed);
        for (const state of states.filter((state) => !game.outcome(state))) {
          for (const seat of [...seats, null]) {
            const other = rearrange(state, seat, (cards) => mixed(cards, random));
            if (JSON.stringify(other) !== JSON.stringify(state)) rearranged++;
            expect(received(other, seat, seats)).toBe(received(state, seat, seats));
          }
        }
      });
      expect(rearranged).toBeGreaterThan(100);
    });
  });
}
