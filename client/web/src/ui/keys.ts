import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { keysBeganBefore } from "./presses";

/**
 * Handles keys wherever the focus is, unless it is in a field, or a dialog covers the element.
 * Keys that were being pressed before the element appeared, or while it was covered, are not meant for it.
 * The handler returns whether it used the key.
 */
export function usePageKeys(element: RefObject<HTMLElement | null>, handle: (event: KeyboardEvent) => boolean): void {
  const latest = useRef(handle);
  latest.current = handle;
  useLayoutEffect(() => {
    let appeared = performance.now();
    let pressed = 0;
    const listener = (event: KeyboardEvent) => {
      if (!event.repeat) pressed = performance.now();
      const inField = event.target instanceof Element && event.target.closest("input, select");
      const covered = document.querySelector("dialog[open]")?.contains(element.current) === false;
      if (covered && event.key !== "Escape") appeared = performance.now();
      if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || inField || covered) return;
      const stale = keysBeganBefore(appeared) || (event.repeat && pressed <= appeared);
      if (stale ? event.key.startsWith("Arrow") : latest.current(event)) event.preventDefault();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, [element]);
}
