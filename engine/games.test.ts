import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { GAMES } from "./games";

test.each(GAMES)("$title is played at random by the shared property tests", ({ id }) => {
  const file = `engine/${id}/properties.test.ts`;
  expect(existsSync(file), `Add ${file}, and call gameProperties from it.`).toBe(true);
});
