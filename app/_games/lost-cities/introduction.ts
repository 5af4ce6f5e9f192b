import { EXPEDITION_COST } from "@/engine/lost-cities/expedition";
import type { Introduction } from "../game-ui";

export const introduction: Introduction = {
  cards: ["4Y", "6B", "10G", "8W", "10R"],
  aim: "Lay cards in rising order to lead expeditions to lost cities. Each one costs points to begin, so choose well.",
  tips: [
    {
      until: 2,
      words:
        "Each turn you lay one card and draw one. Play it in your column below the piles, or discard it on its pile.",
    },
    {
      until: 4,
      words: `An expedition starts at −${EXPEDITION_COST} and only goes up. Start low, in a suit where you hold high cards too.`,
    },
    {
      until: 6,
      words: "An investment doubles an expedition’s profit, or its loss. It must come before the numbers.",
    },
    {
      until: 8,
      words:
        "The round ends with the deck’s last card, so leave time to play your best. Notes counts for you.",
    },
  ],
};
