import { Code, ConnectError, type CallOptions } from "@connectrpc/connect";
import { callTimeout, retry, sleep } from "./connection";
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
  const attempt = () => {
    const abort = new AbortController();
    interrupt = () => abort.abort();
    return read(open, receive, abort);
  };
  try {
    for (let outcome; (outcome = await retry(attempt, signal)) !== "ended";) {
      if (outcome === "polled") await Promise.race([sleep(pollInterval), new Promise<void>((resolve) => (interrupt = resolve))]);
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    reopeners.delete(reopen);
  }
}

type Outcome = "ended" | "polled" | "interrupted";

/** Reads a stream once, and says why it stopped. It fails if the stream does, or never answers. */
async function read<T>(open: Opener<T>, receive: Receiver<T>, abort: AbortController): Promise<Outcome> {
  const { signal } = abort;
  const unanswered = new ConnectError("the stream did not open", Code.DeadlineExceeded);
  let timer = setTimeout(() => abort.abort(unanswered), callTimeout);
  try {
    for await (const message of open({ signal })) {
      signal.throwIfAborted();
      clearTimeout(timer);
      timer = setTimeout(() => abort.abort(), quietTime);
      if (receive(message)) return "ended";
      if (!mayStream.peek()) return "polled";
    }
    signal.throwIfAborted();
    return "ended";
  } catch (error) {
    if (!signal.aborted) throw error;
    if (signal.reason === unanswered) throw unanswered;
    return "interrupted";
  } finally {
    clearTimeout(timer);
    abort.abort();
  }
}
