import { cardName } from "../../engine/cards";
import { confirm, expect, visit } from "./fixtures";

export const button = (page, name) => page.getByRole("button", { name });

export function tapCard(page, group, card) {
  const name = new RegExp(`^${cardName(card)}`);
  return page
    .getByRole("group", { name: group })
    .getByRole("button", { name })
    .click({ position: { x: 10, y: 12 } });
}

/** A page on a device of its own for each seat. */
export async function seatEveryone(device, table) {
  const pages = [];
  for (const seat of table.tokens.keys()) {
    pages.push(await device());
    await visit(pages[seat], table.link(seat));
  }
  return pages;
}

/** Shows each page the moves that were made for its seat through the API. */
export function reloadAll(table, pages) {
  return Promise.all(pages.map((page) => visit(page, table.url)));
}

/** Makes a pick or a play by tapping, once the page has caught up by itself. */
export async function tapMove(page, move) {
  const [verb, ...cards] = move.split(" ");
  await expect(page.getByText(verb === "pick" ? "Tap the card that you want" : "Your turn:")).toBeVisible();
  for (const card of cards) await tapCard(page, verb === "pick" ? "Your pack" : "Your hand", card);
  await confirm(page);
}

/** Plays by tapping until the round is over, or until `stopAt` accepts the view of the seat that is to act. */
export async function tapRound(table, pages, stopAt = () => false) {
  for (let { toAct, round } = await table.look(); round; { toAct, round } = await table.look()) {
    const view = await table.look(toAct[0]);
    if (stopAt(view)) return view;
    const page = pages[view.seat];
    if (view.round.view.pick) await expect(page.getByText(`Pick ${view.round.view.pick} of 5`)).toBeVisible();
    await tapMove(page, view.legalMoves[0]);
  }
  return null;
}
