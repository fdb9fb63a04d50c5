import { encode } from "uqr";

/** Returns a text's QR code as an SVG path, in a square of `size` units. */
export function drawQr(text: string): { size: number; path: string } {
  const { size, data } = encode(text, { border: 3, ecc: "M" });
  return { size, path: data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("") };
}
