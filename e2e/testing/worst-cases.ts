import { ofSuit, suitOf } from "../../engine/cards";
import { expeditionOf } from "../../engine/lost-cities/board";
import { presets } from "../../engine/lost-cities/presets";

const LONG_NAMES = ["W", "M", "Ö", "Ж", "N", "H"].map((letter) => letter.repeat(40));
const OTHERS = LONG_NAMES.slice(1).map((name) => ({ name }));

/** Both seats feed Ada's red expedition. Once every red is drawn they avoid the deck, so that the round goes on. */
function helpfulMove({ legalMoves, round: { view } }, redsHeld) {
  const { board, seat, hand } = view;
  const laid = expeditionOf(board, 0, "R").length;
  const onPile = ofSuit(board.discards, "R").length;
  if (legalMoves.includes("draw deck")) {
    if (seat === 0 && onPile > 0) return "draw R";
    const stall = legalMoves.find((move) => !["draw deck", "draw R"].includes(move));
    return (laid + onPile + redsHeld === 13 && stall) || "draw deck";
  }
  const wanted = `${presets["draw-first"].ranks[laid]}R`;
  if (hand.includes(wanted) && onPile === 0) return `${seat === 0 ? "play" : "discard"} ${wanted}`;
  return (
    legalMoves.findLast((move) => move.startsWith("discard") && suitOf(move) !== "R") ?? legalMoves.at(-1)
  );
}

/** A live table at which seat 0 has laid all 13 red cards. If the round ends first, it tries a new deal. */
export async function longestExpedition(server) {
  for (;;) {
    const table = await server.table({ name: LONG_NAMES[0], options: { handSize: 8 } }, ...OTHERS);
    const reds = [0, 0];
    for (let view = await table.look(0); view.round;) {
      if (view.legalMoves.length === 0) view = await table.look(view.toAct[0]);
      const { board, hand } = view.round.view;
      if (view.seat === 0 && expeditionOf(board, 0, "R").length === 13) return table;
      reds[view.seat] = ofSuit(hand, "R").length;
      const body = { turn: view.turn, moves: [helpfulMove(view, reds[0] + reds[1])] };
      view = (await server.api(`/tables/${table.id}/moves`, { token: table.tokens[view.seat], body })).body;
      reds[view.seat] = ofSuit(view.round?.view.hand ?? [], "R").length;
    }
  }
}

/** Six seats with the longest names, 30 rules, and 25 cards in seat 0's hand. */
export async function fullestBartok(server) {
  const honors = Array.from({ length: 29 }, (_, index) => ({
    kind: "honor",
    text: `${index} ${"long ".repeat(30)}`,
  }));
  const rules = [{ kind: "say", cardsLeft: 1, phrase: "Bartok" }, ...honors];
  const table = await server.table(
    { game: "bartok", players: 6, name: LONG_NAMES[0], options: { rules } },
    ...OTHERS,
  );
  for (let card = 0; card < 20; card++) await table.send(0, "mistake");
  return table;
}

export function fullestDraft(server) {
  const options = { rules: [{ kind: "sets" }] };
  return server.table({ game: "draft", players: 4, name: LONG_NAMES[0], options }, ...OTHERS);
}

export function sixColors(server) {
  return server.table({ name: LONG_NAMES[0], options: { preset: "six-colors" } }, ...OTHERS);
}
