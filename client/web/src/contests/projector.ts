// A contest in full screen, as on a projector, where nobody scrolls.
import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { useWakeLock } from "../ui/wakeLock";

/** Whether a contest is in full screen. */
export const projected = signal(false);

/** Keeps `projected` true to the page. Meanwhile it marks the page for projector.css, and keeps the screen awake. */
export function useProjector(): void {
  useWakeLock(projected.value);
  useLayoutEffect(() => {
    const show = (on: boolean) => (projected.value = document.documentElement.classList.toggle("projector", on));
    const update = () => show(!!document.fullscreenElement);
    update();
    document.addEventListener("fullscreenchange", update);
    return () => {
      document.removeEventListener("fullscreenchange", update);
      show(false);
    };
  }, []);
}

export function toggleFullScreen(): Promise<void> {
  return document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
}

/** Returns how to set out so many entrants. Past 14 rows, rows and columns grow together, which keeps the type large. */
export function gridFor(entrants: number): { rows: number; columns: number } {
  const columns = Math.ceil(entrants / Math.max(14, Math.sqrt(3.2 * entrants))) || 1;
  return { columns, rows: Math.ceil(entrants / columns) };
}
