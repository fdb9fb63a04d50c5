import { useEffect } from "preact/hooks";

/** Keeps the screen awake while `active`, where the browser can. */
export function useWakeLock(active: boolean): void {
  useEffect(() => {
    if (!active || !navigator.wakeLock) return;
    let lock: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);
    // A refusal, as on a low battery, leaves nothing to do.
    const request = () => navigator.wakeLock.request().catch(() => undefined);
    const take = () => void (lock = lock.then((held) => (document.hidden || held?.released === false ? held : request())));
    take();
    // A hidden tab loses its lock, and Safari gives the first one only after a press.
    const events = ["visibilitychange", "click"];
    for (const type of events) addEventListener(type, take);
    return () => {
      for (const type of events) removeEventListener(type, take);
      void lock.then((held) => held?.release());
    };
  }, [active]);
}
