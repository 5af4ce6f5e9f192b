import fc from "fast-check";
import { RANKS, SUITS } from "../cards";

/** The seed is fixed, so that a failure repeats. Set FUZZ_SEED for other inputs, and FUZZ_TIMES for more. */
export function fuzzing(numRuns) {
  const { FUZZ_SEED = 52, FUZZ_TIMES = 1 } = process.env;
  return { seed: Number(FUZZ_SEED), numRuns: numRuns * Number(FUZZ_TIMES), endOnFailure: true };
}

const AWKWARD_TEXTS = [
  ...[
    "",
    " ",
    "null",
    "123",
    "1e5",
    "-1",
    "__proto__",
    "constructor",
    "toString",
    "length",
    "%",
    "%00",
    "../",
  ],
  ...["\0", "\r\n", "\ud800", "\ufeff", "\u202e", "👩‍👩‍👧‍👦", "<script>", "$&", "(", "\\", '"', "x".repeat(3000)],
];
const AWKWARD_NUMBERS = [
  0,
  -0,
  -1,
  1,
  2,
  6,
  7,
  99,
  100,
  0.5,
  2 ** 31,
  2 ** 53 - 1,
  2 ** 53,
  -(2 ** 53),
  1e308,
];

export const anyText = fc.oneof(
  fc.constantFrom(...AWKWARD_TEXTS),
  fc.string(),
  fc.string({ unit: "binary" }),
);

export const anyValue = fc.oneof(
  anyText,
  fc.constantFrom(...AWKWARD_NUMBERS),
  fc.constantFrom(null, true, false, [], {}, [[]], [null], JSON.parse("[".repeat(500) + "]".repeat(500))),
  fc.jsonValue({ maxDepth: 2 }),
);

const card = fc.tuple(fc.constantFrom(...RANKS), fc.constantFrom(...SUITS)).map((parts) => parts.join(""));
const verb = fc.constantFrom("play", "discard", "draw", "pick", "mistake", "rule", "repeal", "starter");
const word = fc.oneof(card, fc.constantFrom("deck", "say", "none", "0", "1", ...SUITS), anyText);

/** Mostly near misses, which get further into a game than noise does. */
export const anyMove = fc.oneof(
  anyText,
  fc.tuple(verb, card).map((words) => words.join(" ")),
  fc.tuple(verb, fc.array(word, { maxLength: 4 })).map((words) => words.flat().join(" ")),
);

/** The value with one thing wrong somewhere within it: a part replaced, dropped, added or misspelt. */
export function mangled(value) {
  if (typeof value === "string") {
    const spliced = fc
      .tuple(fc.nat(value.length), fc.nat(2), anyText)
      .map(([at, cut, text]) => value.slice(0, at) + text + value.slice(at + cut));
    return fc.oneof(anyValue, spliced);
  }
  const entries = typeof value === "object" && value !== null ? Object.entries(value) : [];
  if (entries.length === 0) return anyValue;

  const rebuilt = (changed) =>
    Array.isArray(value) ? changed.map(([, item]) => item) : Object.fromEntries(changed);
  const anyIndex = fc.nat(entries.length - 1);
  const deeper = anyIndex.chain((index) => {
    const [key, item] = entries[index];
    return mangled(item).map((other) => rebuilt(entries.with(index, [key, other])));
  });
  return fc.oneof(
    { weight: 7, arbitrary: fc.noBias(deeper) },
    anyIndex.map((index) => rebuilt(entries.toSpliced(index, 1))),
    fc.tuple(anyText, anyValue).map((entry) => rebuilt([...entries, entry])),
    anyValue,
  );
}
