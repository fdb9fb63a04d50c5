import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { hold } from "../ui/presses";

/**
 * Has each control in an element ignore the pointer for a moment after new content has moved it.
 * No layout can keep room for news, such as an invitation that goes above everything else.
 */
export function useHoldMoved(scope: RefObject<Element | null>): void {
  useLayoutEffect(() => {
    const root = scope.current;
    if (!root) return;
    const tops = new WeakMap<Element, number>();
    const measure = () => {
      for (const control of root.querySelectorAll("button, a, input")) {
        const top = control.getBoundingClientRect().top + scrollY;
        if (Math.abs(top - (tops.get(control) ?? top)) > 1) hold(control);
        tops.set(control, top);
      }
    };
    const observer = new MutationObserver(measure);
    observer.observe(root, { childList: true, characterData: true, subtree: true });
    measure();
    return () => observer.disconnect();
  }, [scope]);
}
