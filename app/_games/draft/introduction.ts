import { PICKS } from "@/engine/draft/state";
import type { Introduction } from "../game-ui";

export const introduction: Introduction = {
  cards: ["7C", "JD", "KS", "QH", "AS"],
  aim: "Pick five cards from packs that pass round, then follow suit or rank. Whoever cannot is out.",
  tips: [
    {
      until: 1,
      words: "Keep one card and pass the rest. Later you must follow suit or rank, or you are out.",
    },
    {
      until: 3,
      words: "Spread your picks over the suits, and make sure of one that follows the pile’s card.",
    },
    { until: PICKS, words: "What you pass on, the others may pick. A suit that they lack is how you win." },
    {
      until: PICKS + 1,
      words: "Nobody draws. Play a card that the next player cannot follow, and they are out.",
    },
  ],
};
