import fc from "fast-check";
import { expect, test } from "vitest";
import { objectsIn } from "./objects";

async function read(text, chunkSize) {
  const chunks = text.match(new RegExp(`[^]{1,${chunkSize}}`, "g")) ?? [];
  const objects = [];
  for await (const object of objectsIn(chunks)) objects.push(object);
  return objects;
}

test("agrees with JSON.parse, wherever the chunks are cut", async () => {
  const awkward = fc.string({ unit: fc.constantFrom(...'{}[],"\\ \në\ufeff\u2028🃏', "\ud83c") });
  const object = fc.dictionary(awkward, fc.oneof(awkward, fc.jsonValue({ maxDepth: 2 })));
  await fc.assert(
    fc.asyncProperty(
      fc.array(object),
      fc.integer({ min: 1, max: 200 }),
      fc.nat(2),
      async (list, size, indent) => {
        const text = JSON.stringify(list, null, indent);
        expect(JSON.stringify(await read(text, size))).toBe(JSON.stringify(JSON.parse(text)));
      },
    ),
  );
});

test.each(['{"b":', '{"b" 2},{}]', "7,{}]", "<html>"])(
  "stops at %s, after the objects before it",
  async (rest) => {
    expect(await read(`[{"a":1},${rest}`, 100)).toEqual([{ a: 1 }, undefined]);
  },
);
