import { signal } from "@preact/signals";
import type { JSX } from "preact";

const lines = signal<{ id: number; text: string }[]>([]);
let count = 0;

/** Has a screen reader say a text, after what it is saying. */
export function announce(text: string): void {
  if (text) lines.value = [...lines.peek().slice(-3), { id: count++, text }];
}

export function Announcer(): JSX.Element {
  return (
    <div role="log" class="visually-hidden">
      {lines.value.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
