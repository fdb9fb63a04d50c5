import type { JSX } from "preact";
import type { Position } from "#api/position";
import { rowsOf } from "./cells";

/** The first numbers' colours in OKLCH, chosen to be far apart. Later numbers step round the circle of hues. */
const colors = [
  "0.76 0.14 22",
  "0.8 0.11 245",
  "0.78 0.14 145",
  "0.88 0.14 95",
  "0.76 0.13 305",
  "0.8 0.02 240",
  "0.78 0.14 58",
  "0.86 0.09 350",
];

export function Gem({ value, class: style = "", drop = 0 }: { value: number; class?: string; drop?: number }): JSX.Element {
  const color = colors[value - 1] ?? `${value % 2 ? 0.76 : 0.86} 0.11 ${value * 47}`;
  return (
    <span class={`gem ${style}`} style={{ "--color": color, "--drop": drop }}>
      {value}
    </span>
  );
}

export function Thumbnail({ position }: { position: Position }): JSX.Element {
  const rows = rowsOf(position);
  return (
    <div class="gems" style={{ "--size": rows.length }}>
      {rows.flatMap(({ cells }) => cells.map((value) => <div class="cell">{value > 0 && <Gem value={value} />}</div>))}
    </div>
  );
}
