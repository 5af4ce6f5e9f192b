import type { Introduction } from "../game-ui";

export const introduction: Introduction = {
  cards: ["2H", "8C", "QS", "JH", "AD"],
  aim: "Follow suit or rank, and be the first with no cards, under house rules that the players make up.",
  tips: [
    {
      until: 1,
      words:
        "Match the top card’s suit or rank, and draw only if you cannot. In the full game, a slip costs a card.",
    },
    { until: 2, words: "Match the rank to change the suit, to one that you hold plenty of." },
    { until: 3, words: "Whoever had to draw lacks that suit. Keep it on top." },
  ],
};
