import { Assembler } from "stream-json/core/assembler.js";
import { jsonParser, type Token } from "stream-json/core/parser.js";

const AFTER_EACH_BRACE = /(?<=\})/;
const SEPARATORS = /^[\s,[\]]+/;

/**
 * Parses the objects of a JSON list one by one, because a backup can be longer than the longest string.
 * The list's own brackets and commas are optional, so JSON Lines works too. At the first thing that is not a whole
 * object, it yields `undefined` and stops.
 */
export async function* objectsIn(chunks: AsyncIterable<string>): AsyncGenerator<unknown> {
  const parse = jsonParser({ jsonStreaming: true, streamValues: false });
  const assembler = new Assembler();

  for await (const chunk of chunks) {
    // An object can end only at the end of a piece, so a syntax error never costs the objects before it.
    for (const piece of chunk.split(AFTER_EACH_BRACE)) {
      const text = assembler.done ? piece.replace(SEPARATORS, "") : piece;
      if (!text) continue;
      if (assembler.done && !text.startsWith("{")) return yield undefined;
      let tokens: Token[];
      try {
        const output = parse(text);
        tokens = typeof output === "symbol" ? [] : output.values;
      } catch {
        return yield undefined;
      }
      for (const token of tokens) assembler.consume(token);
      if (assembler.done) yield assembler.current;
    }
  }
  if (!assembler.done) yield undefined;
}
