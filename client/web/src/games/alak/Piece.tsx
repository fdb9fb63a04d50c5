import type { JSX } from "preact";
import type { Position } from "#api/position";
import { boardOf } from "./moves";

/** Seat 1's pieces are dark with a cross, and seat 2's light with a ring, as x and o are in the notation. */
export function Piece({ seat }: { seat: number }): JSX.Element {
  return (
    <svg class={`piece seat-${seat}`} viewBox="0 0 20 20" aria-hidden>
      <circle cx="10" cy="10" r="9.3" />
      <path d={seat === 1 ? "M7 7l6 6M13 7l-6 6" : "M6.4 10a3.6 3.6 0 1 0 7.2 0a3.6 3.6 0 1 0-7.2 0"} />
    </svg>
  );
}

export function Thumbnail({ position }: { position: Position }): JSX.Element {
  const { slots } = boardOf(position);
  return (
    <div class="alak-thumbnail">
      {slots.map((seat) => (
        <span>{seat > 0 && <Piece seat={seat} />}</span>
      ))}
    </div>
  );
}
