import fc from "fast-check";
import { gameProperties, redealHands } from "../testing/properties";
import { lostCities } from "./game";
import { HAND_SIZES, PRESET_NAMES } from "./presets";
import { MAX_IDLE_TURNS } from "./steps";

gameProperties(lostCities, {
  options: fc.record(
    { preset: fc.constantFrom(...PRESET_NAMES), handSize: fc.constantFrom(...HAND_SIZES) },
    { requiredKeys: ["preset"] },
  ),
  census: ({ board, deck, hands }) => [...deck, ...hands.flat(), ...board.played.flat(), ...board.discards],
  rearrange(state, seat, mix) {
    const [deck, hands] = redealHands(state.deck, state.hands, seat, mix);
    return { ...state, deck, hands };
  },
  // Each of at most 72 cards can leave the deck, or be played, after a full run of idle turns.
  maxMoves: 2 * 72 * 2 * (MAX_IDLE_TURNS + 1),
});
