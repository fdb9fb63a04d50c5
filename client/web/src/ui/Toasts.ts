import { signal } from "@preact/signals";
import { explain } from "../text/language";

/** The answer to what the player has just done. The header shows it. */
export const toasted = signal("");

const lifetime = 7000;
let timer: ReturnType<typeof setTimeout> | undefined;

export function toast(text: string): void {
  toasted.value = text;
  clearTimeout(timer);
  timer = setTimeout(() => (toasted.value = ""), lifetime);
}

export function toastError(error: unknown): void {
  toast(explain(error));
}
