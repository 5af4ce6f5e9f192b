import type { Introduction } from "../game-ui";

export const introduction: Introduction = {
  cards: ["2H", "8C", "QS", "JH", "AD"],
  aim: "Follow suit or rank, and be the first with no cards, under house rules that the players make up.",
  tips: [
    { until: 1, words: "Play a card of the top card’s suit or rank. Draw only if you have none." },
    { until: 2, words: "Match the rank to change the suit, to one that you hold plenty of." },
    { until: 3, words: "Whoever had to draw lacks that suit. Keep it on top." },
  ],
};
