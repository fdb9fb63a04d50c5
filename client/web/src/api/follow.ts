import type { CallOptions } from "@connectrpc/connect";
import { callTimeout, reconnect, sleep } from "./connection";
import { isTransient } from "./errors";
import { mayStream } from "./tabs";

/** A dead connection looks like a quiet one, so a stream that is quiet for this long is opened again. */
const quietTime = 25_000;

/** How often a tab that may not keep a stream opens it for its first message. */
const pollInterval = 2000;

type Opener<T> = (options: CallOptions) => AsyncIterable<T>;

/** Takes a message, and returns whether it is the last that matters. */
type Receiver<T> = (message: T) => boolean;

const reopeners = new Set<() => void>();

/** Opens every stream again, when there is cause to doubt that they are alive. */
export function reopenStreams(): void {
  for (const reopen of [...reopeners]) reopen();
}

mayStream.subscribe(reopenStreams);
addEventListener("online", reopenStreams);
addEventListener("offline", reopenStreams);
addEventListener("visibilitychange", () => document.hidden || reopenStreams());

/**
 * Reads a stream whose first messages say how things stand, and opens it again as often as need be.
 * It resolves when the stream ends or the signal is aborted, and rejects with a refusal.
 */
export async function follow<T>(open: Opener<T>, receive: Receiver<T>, signal: AbortSignal): Promise<void> {
  let interrupt = () => {};
  const reopen = () => interrupt();
  reopeners.add(reopen);
  signal.addEventListener("abort", reopen);
  try {
    while (!signal.aborted) {
      const attempt = new AbortController();
      interrupt = () => attempt.abort();
      const outcome = await read(open, receive, attempt);
      if (outcome === "ended") return;
      if (outcome === "lost") await reconnect();
      if (outcome === "polled") await Promise.race([sleep(pollInterval), new Promise<void>((resolve) => (interrupt = resolve))]);
    }
  } finally {
    reopeners.delete(reopen);
  }
}

type Outcome = "ended" | "lost" | "polled" | "interrupted";

/** Reads a stream once, and says why it stopped. */
async function read<T>(open: Opener<T>, receive: Receiver<T>, attempt: AbortController): Promise<Outcome> {
  let outcome: Outcome = "interrupted";
  const stop = (why: Outcome) => {
    outcome = why;
    attempt.abort();
  };
  let timer = setTimeout(stop, callTimeout, "lost");
  try {
    for await (const message of open({ signal: attempt.signal })) {
      if (attempt.signal.aborted) break;
      clearTimeout(timer);
      timer = setTimeout(stop, quietTime, "interrupted");
      if (receive(message)) stop("ended");
      else if (!mayStream.peek()) stop("polled");
    }
    return attempt.signal.aborted ? outcome : "ended";
  } catch (error) {
    if (attempt.signal.aborted) return outcome;
    if (isTransient(error)) return "lost";
    throw error;
  } finally {
    clearTimeout(timer);
  }
}
