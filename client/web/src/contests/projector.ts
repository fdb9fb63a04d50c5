// A contest in full screen, as on a projector, where nobody scrolls.
import { useLayoutEffect, useState } from "preact/hooks";

/** Returns whether the page is in full screen, and meanwhile marks it for projector.css. */
export function useProjector(): boolean {
  const [projected, setProjected] = useState(false);
  useLayoutEffect(() => {
    const show = (on: boolean) => setProjected(document.documentElement.classList.toggle("projector", on));
    const update = () => show(!!document.fullscreenElement);
    update();
    document.addEventListener("fullscreenchange", update);
    return () => {
      document.removeEventListener("fullscreenchange", update);
      show(false);
    };
  }, []);
  return projected;
}

export function toggleFullScreen(): Promise<void> {
  return document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
}

/** Returns how to set out so many entrants. Past 14 rows, rows and columns grow together, which keeps the type large. */
export function gridFor(entrants: number): { rows: number; columns: number } {
  const columns = Math.ceil(entrants / Math.max(14, Math.sqrt(3.2 * entrants))) || 1;
  return { columns, rows: Math.ceil(entrants / columns) };
}
