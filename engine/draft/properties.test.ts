import fc from "fast-check";
import { DRAFT_KINDS, FRENCH_DECK } from "../house-rules/rule";
import { range } from "../lists";
import { ruleLists } from "../testing/house-rules";
import { gameProperties } from "../testing/properties";
import { draft } from "./game";
import { handOf, packOf, PICKS } from "./state";

gameProperties(draft, {
  options: fc.record({
    packSize: fc.constantFrom(5, 7),
    fromMemory: fc.boolean(),
    rules: ruleLists(DRAFT_KINDS),
  }),
  census(state, deck) {
    const { players } = state.circle;
    const neverDealt = deck.slice(players * state.options.packSize + 1);
    return [
      ...neverDealt,
      ...state.pile,
      ...range(players).flatMap((seat) => [...handOf(state, seat), ...packOf(state, seat)]),
    ];
  },
  rearrange(state, seat, mix) {
    const seen = [...state.pile, ...(seat === null ? [] : state.packs[seat].flat())];
    const unseen = FRENCH_DECK.filter((card) => !seen.includes(card));
    const mixed = mix(unseen);
    const swap = (card) => mixed[unseen.indexOf(card)] ?? card;
    const packs = state.packs.map((seen) => seen.map((pack) => pack.map(swap)));
    // A pick that is yet to be passed on could be any card of its pack, even one that this seat has seen.
    const picks = state.picks.map((picks, owner) =>
      picks.map((card, index) =>
        owner !== seat && index === packs[owner].length - 1 ? mix(packs[owner][index])[0] : swap(card),
      ),
    );
    return { ...state, packs, picks };
  },
  maxMoves: 4 * PICKS * 2,
});
