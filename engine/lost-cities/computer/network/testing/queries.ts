import { range, sum } from "../../../../lists";

/** Its widths take both of the kernel's paths, the wide and the narrow. */
export const SMALL = { inputs: { round: 3, suit: 7, card: 5 }, hidden: 36, suitAnswers: 8, cardAnswers: 4 };

export function someWeights({ weightMatrices }, random) {
  return range(sum(weightMatrices.map(({ rows, width }) => rows * width))).map(() =>
    Math.fround(random() - 0.5),
  );
}

export function someQuery(suits, cards, random) {
  const row = (width) => range(width).map(() => (random() < 0.4 ? 0 : 2 * random() - 1));
  return {
    round: row(SMALL.inputs.round),
    suits: range(suits).map(() => row(SMALL.inputs.suit)),
    cards: range(cards).map(() => ({ suit: Math.floor(random() * suits), inputs: row(SMALL.inputs.card) })),
  };
}

/** Every answer about each card. */
export function ask(network, { round, suits, cards }) {
  network.cells.set(round, network.begin());
  for (const suit of suits) network.cells.set(suit, network.addSuit());
  for (const { suit, inputs } of cards) network.cells.set(inputs, network.addCard(suit));
  network.forward();
  return cards.flatMap((_, row) =>
    range(SMALL.cardAnswers).map((column) => network.cardAnswers.read(row, column)),
  );
}
