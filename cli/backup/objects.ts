/**
 * The text of each object in a JSON list, however it is laid out, and even with no list around them.
 * A backup can be longer than the longest string, so `JSON.parse` cannot have it whole.
 * Whatever is not such an object comes last, as a text that is no JSON object.
 */
export async function* objectsIn(pieces: AsyncIterable<string>): AsyncGenerator<string> {
  let [depth, isInString, isEscaped, begun] = [0, false, false, ""];
  for await (const piece of pieces) {
    let start = 0;
    for (let index = 0; index < piece.length; index++) {
      const sign = piece.charAt(index);
      if (isEscaped) isEscaped = false;
      else if (isInString) [isEscaped, isInString] = [sign === "\\", sign !== '"'];
      else if (sign === "{") start = depth++ === 0 ? index : start;
      else if (depth === 0 && !/[\s,[\]]/.test(sign)) return yield sign;
      else if (sign === '"') isInString = true;
      else if (sign === "}" && --depth === 0) {
        yield begun + piece.slice(start, index + 1);
        begun = "";
      }
    }
    if (depth > 0) begun += piece.slice(start);
  }
  if (begun) yield begun;
}
