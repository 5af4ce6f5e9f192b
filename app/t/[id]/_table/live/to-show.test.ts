import { expect, test } from "vitest";
import { toShow } from "./to-show";

const table = (version, seat, reach = null) => ({ version, seat, players: [{ reach }] });

test.each([
  ["a late answer is dropped", table(5, 0), table(4, 0), "answer", table(5, 0)],
  ["a spectator's stream cannot unseat a newcomer", table(5, 1), table(6, null), "stream", table(5, 1)],
  ["her seat counts, even if the stream was ahead", table(6, null), table(5, 1), "answer", table(5, 1)],
  ["a revoked seat is lost", table(5, 1), table(6, null), "answer", table(6, null)],
  [
    "a watcher who has seen the move is still watching",
    table(5, 1, "watching"),
    table(6, 1, "seen"),
    "stream",
    table(6, 1, "watching"),
  ],
  [
    "one who had to be mailed is not",
    table(5, 1, "watching"),
    table(6, 1, "mailed"),
    "stream",
    table(6, 1, "mailed"),
  ],
])("%s", (_, shown, offered, source, expected) => {
  expect(toShow(shown, offered, source)).toEqual(expected);
});
