import { EXPEDITION_COST } from "@/engine/lost-cities/expedition";
import type { Introduction } from "../game-ui";

export const introduction: Introduction = {
  cards: ["4Y", "6B", "10G", "8W", "10R"],
  aim: "Lay cards in rising order to lead expeditions to lost cities. Each one costs points to begin, so choose well.",
  tips: [
    {
      until: 2,
      words:
        "A turn is a draw and a lay: play a card in your column below the piles, or discard it on its pile.",
    },
    {
      until: 4,
      words: `An expedition costs ${EXPEDITION_COST}, and its numbers must rise. Start low, where you hold high cards too.`,
    },
    {
      until: 6,
      words: "Investments go before the numbers. One doubles the profit or the loss, and two triple it.",
    },
    {
      until: 8,
      words:
        "The round ends with the deck’s last card, so leave time to play your best. Notes counts for you.",
    },
  ],
};
