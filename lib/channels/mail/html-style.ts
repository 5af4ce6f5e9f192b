import { html } from "./markup";

// Styles are inline, because every mail program keeps those. The classes only add a dark theme, for the programs that
// read a <style> element.

export const SERIF = "Georgia,'Times New Roman',serif";
export const MUTED = "color:#665c4e";
export const RULE = "border-top:1px solid #e6dcc6";
export const LABEL = `margin:26px 0 8px;font-size:12px;letter-spacing:1.5px;text-transform:uppercase;color:#ab2b24`;
/** Put after a symbol, this has it drawn as text and not as an emoji. */
export const AS_TEXT = "\ufe0e";

// prettier-ignore
export const DARK_THEME = html`<meta name="color-scheme" content="light dark" />
  <style>
    @media (prefers-color-scheme: dark) {
      .paper { background: #1b1a1f !important; }
      .sheet { background: #27252b !important; color: #f1e9d8 !important; }
      .tray { background: #35323a !important; }
      .muted { color: #b5ab99 !important; }
      .label { color: #f59a8e !important; }
      .button { background: #93b8f0 !important; color: #14213a !important; }
      .ruled, .ruled td, .ruled th { border-color: #48434c !important; }
    }
  </style>`;
