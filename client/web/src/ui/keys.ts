import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { keysBeganBefore } from "./presses";

/**
 * Handles keys wherever the focus is, unless it is in a field, or a dialog covers the element.
 * Keys that were being pressed before the element appeared are not meant for it.
 * The handler returns whether it used the key.
 */
export function usePageKeys(element: RefObject<HTMLElement | null>, handle: (key: string) => boolean): void {
  const latest = useRef(handle);
  latest.current = handle;
  useLayoutEffect(() => {
    const appeared = performance.now();
    const listener = (event: KeyboardEvent) => {
      const inField = event.target instanceof Element && event.target.closest("input, select");
      const covered = document.querySelector("dialog[open]")?.contains(element.current) === false;
      if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || inField || covered) return;
      if (keysBeganBefore(appeared) ? event.key.startsWith("Arrow") : latest.current(event.key)) event.preventDefault();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, [element]);
}
