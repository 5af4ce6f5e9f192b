import { expect } from "@playwright/test";
import { at } from "../../engine/lists";
import { expeditionOf } from "../../engine/lost-cities/board";
import { valueOf } from "../../engine/lost-cities/expedition";

export const hand = (page) => page.getByRole("group", { name: "Your hand" }).getByRole("button");
export const deck = (page) => page.getByRole("button", { name: /^Deck/ });
export const lit = (page) => page.locator("[data-lit]");

/** Confirms, and waits until the server has answered. */
export async function confirm(page) {
  const button = page.getByRole("button", { name: "Confirm" });
  await button.click();
  await expect(button).toBeHidden();
}

/** Picks up a card, and plays it where it may be played. If not, discards it. */
export async function lay(page, index = 0) {
  await hand(page)
    .nth(index)
    .click({ position: { x: 10, y: 30 } });
  await lit(page).last().click();
}

/** A whole turn by the boxed rules. */
export async function takeTurn(page) {
  await lay(page);
  await deck(page).click();
  await confirm(page);
}

/** The move of a player who builds expeditions in small steps, so that a table looks like a real one. */
export function sensibleMove({ legalMoves, round: { view } }) {
  if (legalMoves.includes("draw deck")) return "draw deck";
  const gap = (card) => {
    const expedition = expeditionOf(view.board, view.seat, card.at(-1));
    return valueOf(card) - (expedition.length > 0 ? valueOf(at(expedition, -1)) + 2 : 0);
  };
  const playable = view.hand
    .filter((card) => legalMoves.includes(`play ${card}`))
    .sort((a, b) => gap(a) - gap(b));
  const useless = view.hand.find((card) => !playable.includes(card));
  return useless && !(gap(playable[0] ?? useless) <= 0 && playable[0])
    ? `discard ${useless}`
    : `play ${playable[0]}`;
}
