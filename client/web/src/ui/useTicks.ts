import { useEffect, useState } from "preact/hooks";

/** Returns a number that rises every so many milliseconds while the tab is visible; never if that is 0. */
export function useTicks(interval: number): number {
  const [ticks, setTicks] = useState(0);
  useEffect(() => {
    if (!interval) return;
    const timer = setInterval(() => document.hidden || setTicks((n) => n + 1), interval);
    return () => clearInterval(timer);
  }, [interval]);
  return ticks;
}
