import fc from "fast-check";
import { FRENCH_SUITS } from "../cards";
import { COMPARISONS, FRENCH_RANKS } from "../house-rules/rule";

const optional = (model) => fc.record(model, { requiredKeys: [] });
const some = (items) => fc.subarray([...items], { minLength: 1 });
const filter = optional({ suits: some(FRENCH_SUITS), ranks: some(FRENCH_RANKS) });
const follow = optional({ top: filter, card: filter, when: fc.constantFrom(...COMPARISONS) });
const trigger = optional({ card: filter });
const both = (...parts) => fc.tuple(...parts).map((fields) => Object.assign({}, ...fields));

const FIELDS = {
  allow: follow,
  forbid: follow,
  sets: fc.constant({}),
  reverse: trigger,
  skip: trigger,
  draw: both(trigger, fc.record({ count: fc.integer({ min: 1, max: 4 }) })),
  say: both(
    trigger,
    optional({ cardsLeft: fc.nat(3) }),
    fc.record({ phrase: fc.constantFrom("Bartok", "olé") }),
  ),
  honor: fc.constant({ text: "No first names." }),
};

/** Any well-formed list of rules of these kinds, whether or not a table would take it. */
export function ruleLists(kinds) {
  const rule = fc.oneof(...kinds.map((kind) => both(fc.constant({ kind }), FIELDS[kind])));
  return fc.array(rule, { maxLength: 8 });
}
