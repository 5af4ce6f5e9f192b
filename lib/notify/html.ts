import { cardName, rankOf, suitOf, type Card } from "../../engine/cards";
import type { Cell, Grid } from "../../engine/postcard";
import { html, type Markup } from "../markup";
import { SUIT_STYLES } from "../suit-style";
import type { Letter, Section } from "./letter";

// Tables and inline styles, which is what mail programs keep. There are no images to switch off.

const MUTED = "color:#665c4e";
const CELL = "padding:6px 4px;border-top:1px solid #e6dcc6;text-align:left;vertical-align:middle";
const LABEL = `margin:22px 0 6px;font-size:12px;letter-spacing:1px;text-transform:uppercase;${MUTED}`;
const AIRMAIL =
  "height:8px;background:#b8322a repeating-linear-gradient(135deg,#b8322a 0 14px,#fffaf0 14px 24px,#24508f 24px 38px,#fffaf0 38px 48px)";
const BUTTON =
  "display:inline-block;padding:13px 26px;border-radius:8px;background:#24508f;color:#ffffff;font-weight:bold;text-decoration:none";
/** Fills the rest of an inbox's preview line, which would otherwise run on into the hand. */
const PREVIEW_FILLER = "\u200c\u00a0".repeat(120);
/** Asks for a sign as a letter, not as an emoji. */
const AS_TEXT = "\ufe0e";

function card(card: Card, size: "small" | "large"): Markup {
  const { ink, wash, sign } = SUIT_STYLES[suitOf(card)];
  const box =
    size === "large" ? "width:30px;padding:6px 0;font-size:16px" : "width:21px;padding:2px 0;font-size:12px";
  const style = `display:inline-block;${box};margin:1px 2px 1px 0;border:1px solid ${ink};border-radius:4px;background:${wash};color:${ink};font-weight:bold;line-height:1.15;text-align:center`;
  const rank = rankOf(card) === "X" ? "$" : rankOf(card);
  // prettier-ignore
  return html`<span title="${cardName(card)}" style="${style}">${rank}<br />${sign}${AS_TEXT}</span>`;
}

function cell({ cards = [], text }: Cell): Markup {
  const words =
    cards.length > 0 ? html`<div style="font-size:12px;${MUTED}">${text}</div>` : html`<b>${text}</b>`;
  return html`<td style="${CELL}">${cards.map((one) => card(one, "small"))}${text ? words : null}</td>`;
}

function grid({ head, rows }: Grid): Markup {
  return html`<table width="100%" cellspacing="0" style="font-size:14px;table-layout:fixed">
    <tr>
      <td width="${head.length > 0 ? 64 : 110}"></td>
      ${head.map((name) => html`<th align="left" style="padding:4px;word-break:break-word">${name}</th>`)}
    </tr>
    ${rows.map(
      ({ label, cells }) =>
        html`<tr>
          <th scope="row" style="${CELL};padding-left:0;font-weight:normal;${MUTED}">${label}</th>
          ${cells.map(cell)}
        </tr>`,
    )}
  </table>`;
}

function section({ title, table, notes, held }: Section): Markup {
  return html`<h2 style="${LABEL}">${title}</h2>
    ${grid(table)} ${notes.map((note) => html`<p style="margin:8px 0 0;font-size:14px">${note}</p>`)}
    ${held.map(
      ({ label, cards }) =>
        html`<h2 style="${LABEL}">${label}</h2>
          <div>${cards.length > 0 ? cards.map((one) => card(one, "large")) : "None"}</div>`,
    )}`;
}

function button({ lead, words, url }: Letter["buttons"][number]): Markup {
  return html`${lead && html`<p style="margin:18px 0 -8px">${lead}</p>`}
    <p style="margin:18px 0"><a href="${url}" style="${BUTTON}">${words}</a></p>`;
}

function talk(remarks: readonly string[]): Markup | null {
  if (remarks.length === 0) return null;
  return html`<h2 style="${LABEL}">Table talk</h2>
    ${remarks.map((remark) => html`<p style="margin:0 0 6px;font-size:14px">${remark}</p>`)}`;
}

export function asHtml(letter: Letter, unsubscribeUrl: string | null): string {
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width,initial-scale=1" />
      </head>
      <body style="margin:0;padding:12px 8px;background:#f3ead7">
        <div style="display:none;max-height:0;overflow:hidden">${letter.news.join(" ")}${PREVIEW_FILLER}</div>
        <table
          role="presentation"
          align="center"
          width="100%"
          cellspacing="0"
          cellpadding="0"
          style="max-width:520px;background:#fffaf0;color:#26211a;font:16px/1.45 Helvetica,Arial,sans-serif"
        >
          <tr>
            <td style="${AIRMAIL}"></td>
          </tr>
          <tr>
            <td style="padding:20px 16px;overflow-wrap:anywhere">
              <h1 style="margin:0 0 10px;font:bold 26px/1.2 Georgia,serif">${letter.headline}</h1>
              ${letter.news.map((line) => html`<p style="margin:0 0 6px">${line}</p>`)}
              ${letter.buttons.map(button)} ${talk(letter.talk)} ${letter.sections.map(section)}
              <p style="margin:24px 0 0;font-size:12px;${MUTED}">
                ${letter.smallPrint.map((line) => html`${line}<br />`)}
                ${unsubscribeUrl && html`<a href="${unsubscribeUrl}" style="${MUTED}">Unsubscribe</a>`}
              </p>
            </td>
          </tr>
          <tr>
            <td style="${AIRMAIL}"></td>
          </tr>
        </table>
      </body>
    </html>`.source;
}
