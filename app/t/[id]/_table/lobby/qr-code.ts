import { encode } from "uqr";

export interface QrCode {
  size: number;
  /** An SVG path of the dark modules. */
  outline: string;
}

/** Made on the server, so that the browser loads no encoder. */
export function qrCode(text: string): QrCode {
  const { size, data } = encode(text, { border: 3 });
  const modules = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return { size, outline: modules.join("") };
}
