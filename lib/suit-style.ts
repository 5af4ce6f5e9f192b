import type { Suit } from "../engine/cards";

/** How a suit looks, on the page and in mail. `ink` reads on `wash` and on white; `sign` is its shape as text. */
export const SUIT_STYLES: Record<Suit, { ink: string; wash: string; sign: string }> = {
  Y: { ink: "#7a4f00", wash: "#fbdf85", sign: "☀" },
  B: { ink: "#14508f", wash: "#b9dcf5", sign: "≈" },
  W: { ink: "#475264", wash: "#f1f3f6", sign: "❄" },
  G: { ink: "#1b5e2e", wash: "#bfe3b0", sign: "❦" },
  R: { ink: "#9c1f17", wash: "#f9bfae", sign: "▲" },
  P: { ink: "#5b2d91", wash: "#dcc8f2", sign: "☾" },
  C: { ink: "#1d4d33", wash: "#fffdf7", sign: "♣" },
  D: { ink: "#b04400", wash: "#fffdf7", sign: "♦" },
  H: { ink: "#b81d2b", wash: "#fffdf7", sign: "♥" },
  S: { ink: "#1e2433", wash: "#fffdf7", sign: "♠" },
};
