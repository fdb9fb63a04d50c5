import type { CallOptions } from "@connectrpc/connect";
import { signal } from "@preact/signals";
import { api } from "./clients";
import { isTransient } from "./errors";

/** How long a call may go unanswered before its connection is taken for dead, in milliseconds. */
export const callTimeout = 10_000;

/** The same for the first try of a call for which a clock may be running. */
export const shortTimeout = 3000;

/** True from a call that did not reach the server until one does. */
export const offline = signal(false);

/** When the page last went offline, by performance.now(). What the server said of a clock before then no longer holds. */
export const lastOffline = signal(0);

export function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

let probing: Promise<void> | undefined;

/** Notes that the server is out of reach, and resolves once it answers again. All who wait share one probe. */
function reconnect(): Promise<void> {
  return (probing ??= probe().finally(() => (probing = undefined)));
}

async function probe(): Promise<void> {
  [offline.value, lastOffline.value] = [true, performance.now()];
  for (let delay = 200; offline.peek(); delay = Math.min(2 * delay, 1500)) {
    await sleep(delay);
    offline.value = await api.server.getServer({}, { timeoutMs: callTimeout / 2 }).then(() => false, isTransient);
  }
}

/** Makes a call until the server answers it. The call must be safe to repeat. A timeout of 0 means none. */
export async function retry<T>(
  call: (options: CallOptions) => Promise<T>,
  signal?: AbortSignal,
  timeoutMs = callTimeout,
): Promise<T> {
  for (;;) {
    signal?.throwIfAborted();
    try {
      return await call({ signal, timeoutMs });
    } catch (error) {
      if (signal?.aborted || !isTransient(error)) throw error;
      await reconnect();
      timeoutMs &&= Math.max(timeoutMs, callTimeout); // the connection may just be slow
    }
  }
}
