import fc from "fast-check";
import { BARTOK_KINDS, PLAIN_BARTOK_KINDS } from "../house-rules/rule";
import { ruleLists } from "../testing/house-rules";
import { gameProperties, redealHands } from "../testing/properties";
import { bartok } from "./game";
import { MAX_TURNS } from "./state";

gameProperties(bartok, {
  options: fc.oneof(
    fc.record({ plain: fc.constant(false), rules: ruleLists(BARTOK_KINDS) }),
    fc.record({ plain: fc.constant(true), rules: ruleLists(PLAIN_BARTOK_KINDS) }),
  ),
  census: ({ stock, pile, hands }) => [...stock, ...pile, ...hands.flat()],
  rearrange(state, seat, mix) {
    const [stock, hands] = redealHands(state.stock, state.hands, seat, mix);
    return { ...state, stock, hands, seed: "another seed" };
  },
  maxMoves: MAX_TURNS,
});
