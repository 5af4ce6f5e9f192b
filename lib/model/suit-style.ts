import type { Suit } from "../../engine/cards";

interface SuitStyle {
  /** A color that is legible on white and on `wash`, the suit's pale background. */
  ink: string;
  wash: string;
  /**
   * The background of the rank and suit in a card's corner. The six Lost Cities suits run from light to dark, so they
   * differ in greyscale too.
   */
  plate: string;
  onPlate: string;
  /** Its shape as text. */
  sign: string;
}

const IVORY = "#fffdf7";

const french = (ink: string, sign: string): SuitStyle => ({
  ink,
  wash: IVORY,
  plate: IVORY,
  onPlate: ink,
  sign,
});

/** How a suit looks, on the page and in mail. */
export const SUIT_STYLES: Record<Suit, SuitStyle> = {
  Y: { ink: "#7a4f00", wash: "#fbdf85", plate: "#fbc93d", onPlate: "#47260a", sign: "☀" },
  B: { ink: "#14508f", wash: "#b9dcf5", plate: "#1a70c2", onPlate: IVORY, sign: "≈" },
  W: { ink: "#475264", wash: "#f1f3f6", plate: "#f6f8fb", onPlate: "#27344a", sign: "❄" },
  G: { ink: "#1b5e2e", wash: "#bfe3b0", plate: "#74c062", onPlate: "#082413", sign: "❦" },
  R: { ink: "#9c1f17", wash: "#f9bfae", plate: "#a31a18", onPlate: IVORY, sign: "▲" },
  P: { ink: "#5b2d91", wash: "#dcc8f2", plate: "#3d1a73", onPlate: IVORY, sign: "☾" },
  C: french("#1d4d33", "♣"),
  D: french("#b04400", "♦"),
  H: french("#b81d2b", "♥"),
  S: french("#1e2433", "♠"),
};
