import { cardName, rankOf, suitOf, type Card } from "../../../engine/cards";
import type { Cell, Grid } from "../../../engine/postcard";
import { html, type Markup } from "./markup";
import { SUIT_STYLES } from "../../model/suit-style";
import { AS_TEXT, LABEL, MUTED, RULE } from "./html-style";
import type { Section } from "../letters";

const CELL = `padding:7px 3px;${RULE};text-align:left;vertical-align:middle`;
const SIZES = {
  small: "width:22px;padding:3px 0;margin:1px 2px 1px 0;border-radius:4px;font-size:13px",
  large: "width:32px;padding:6px 0;margin:2px 2px 2px 0;border-radius:5px;font-size:19px",
};
/** A gold coin with a times sign, because an investment multiplies. */
const COIN = html`<span style="padding:0 .16em;border-radius:1em;background:#ffe9a0;color:#47260a">×</span>`;

const isInvestment = (card: Card): boolean => rankOf(card) === "X";

function card(card: Card, size: keyof typeof SIZES): Markup {
  const { ink, plate, onPlate, sign } = SUIT_STYLES[suitOf(card)];
  const style = `display:inline-block;${SIZES[size]};border:1px solid ${ink};background:${plate};color:${onPlate};font-weight:bold;line-height:1.15;text-align:center;white-space:nowrap`;
  const rank = isInvestment(card) ? COIN : rankOf(card);
  // prettier-ignore
  return html`<span role="img" title="${cardName(card)}" style="${style}">${rank}<br />${sign}${AS_TEXT}</span>`;
}

function cell({ cards = [], text }: Cell): Markup {
  if (cards.length === 0 && !text) return html`<td class="muted" style="${CELL};${MUTED}">·</td>`;
  const words =
    cards.length > 0
      ? html`<div class="muted" style="font-size:12px;${MUTED}">${text}</div>`
      : html`<b>${text}</b>`;
  return html`<td style="${CELL}${cards.length > 0 ? ";vertical-align:top" : ""}">
    ${cards.map((one) => card(one, "small"))}${text ? words : null}
  </td>`;
}

function grid({ head, rows }: Grid): Markup {
  // An inner column that never holds more than a card leaves its room to the others.
  const isNarrow = (column: number): boolean =>
    column > 0 &&
    column < head.length - 1 &&
    rows.every(({ cells }) => !cells[column]?.text && (cells[column]?.cards?.length ?? 0) <= 1);
  const heading = (name: string, column: number): Markup =>
    html`<th
      align="left"
      valign="bottom"
      style="padding:4px 3px;overflow:hidden;text-overflow:ellipsis;white-space:nowrap${isNarrow(column) ? ";width:38px" : ""}"
    >
      ${name}
    </th>`;
  return html`<table class="ruled" width="100%" cellspacing="0" style="font-size:14px;table-layout:fixed">
    <tr>
      <td width="${head.length > 0 ? 50 : "38%"}"></td>
      ${head.length > 0 ? head.map(heading) : html`<td></td>`}
    </tr>
    ${rows.map(
      ({ label, cells }) =>
        html`<tr>
          <th scope="row" class="muted" style="${CELL};padding-left:0;font-weight:normal;${MUTED}">
            ${label}
          </th>
          ${cells.map(cell)}
        </tr>`,
    )}
  </table>`;
}

export const label = (words: string): Markup => html`<h2 class="label" style="${LABEL}">${words}</h2>`;

export function section({ title, table, notes, held }: Section): Markup {
  return html`${label(title)} ${grid(table)}
  ${notes.map((note) => html`<p style="margin:8px 0 0;font-size:14px">${note}</p>`)}
  ${held.map(
    (row) =>
      html`${label(row.label)}
        <div class="tray" style="padding:8px 6px 8px 8px;border-radius:8px;background:#f3ead7">
          ${row.cards.length > 0 ? row.cards.map((one) => card(one, "large")) : "None yet"}
        </div>`,
  )}`;
}

/** Explains the coin, in a mail that shows one. */
export function legend(sections: readonly Section[]): Markup | null {
  const shown = sections.flatMap(({ table, held }) => [...table.rows.flatMap(({ cells }) => cells), ...held]);
  if (!shown.some(({ cards }) => cards?.some(isInvestment))) return null;
  return html`<p class="muted" style="margin:8px 0 0;font-size:13px;${MUTED}">
    <b>${COIN}</b> is an investment card.
  </p>`;
}
