import { expect, test } from "vitest";
import { jsonBody, MAX_BODY_BYTES } from "./body";
import { errorResponse } from "./errors";

// With `npm start`, the gateway refuses a large body first. On Vercel this is what does.

const posted = (body, headers) =>
  new Request("https://cards.example", { method: "POST", body, headers, duplex: "half" });

test.each([
  [{}, MAX_BODY_BYTES + 1024],
  [{ "Content-Length": String(MAX_BODY_BYTES + 1) }, 0],
])("of an endless body with the headers %j, %i bytes are read", async (headers, expected) => {
  let read = 0;
  const pull = (stream) => {
    read += 1024;
    stream.enqueue(new Uint8Array(1024));
  };
  const endless = new ReadableStream({ pull }, { highWaterMark: 0 });
  expect((await jsonBody(posted(endless, headers)).catch(errorResponse)).status).toBe(413);
  expect(read).toBe(expected);
});

test("a body that breaks off, is empty or is not UTF-8 is the sender's fault", async () => {
  const broken = new ReadableStream({ pull: (stream) => stream.error(new Error("aborted")) });
  for (const body of [broken, undefined, Buffer.from('"Zoë"', "latin1")]) {
    expect((await jsonBody(posted(body)).catch(errorResponse)).status).toBe(400);
  }
});

test("a body of the greatest size is read, and a byte order mark is passed over", async () => {
  expect(await jsonBody(posted("\ufeff[]" + " ".repeat(MAX_BODY_BYTES - 5)))).toEqual([]);
});
