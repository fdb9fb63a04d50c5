import { Code, ConnectError, type CallOptions } from "@connectrpc/connect";
import { callTimeout, offline, retry, shortTimeout, sleep } from "./connection";
import { mayStream } from "./tabs";

/** With this, the server sends an empty message after each two seconds of quiet. */
const headers = { "gamesd-heartbeat": "1" };

/** A stream that is quiet for this long is dead, and is opened again. */
const quietTime = 4000;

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
offline.subscribe((away) => away || reopenStreams());
addEventListener("online", reopenStreams);
addEventListener("offline", reopenStreams);
addEventListener("visibilitychange", () => document.hidden || reopenStreams());

/**
 * Reads a stream whose first messages say how things stand, and opens it again as often as need be.
 * It resolves when the stream ends or the signal is aborted, and rejects with a refusal.
 */
export async function follow<T extends object>(open: Opener<T>, receive: Receiver<T>, signal: AbortSignal): Promise<void> {
  let interrupt = () => {};
  const reopen = () => interrupt();
  reopeners.add(reopen);
  signal.addEventListener("abort", reopen);
  const attempt = ({ timeoutMs }: CallOptions) => {
    const abort = new AbortController();
    interrupt = () => abort.abort();
    return read(open, receive, abort, timeoutMs);
  };
  try {
    for (
      let outcome: Outcome | undefined;
      (outcome = await retry(attempt, signal, outcome === "silent" ? shortTimeout : callTimeout)) !== "ended";
    ) {
      if (outcome === "polled") await Promise.race([sleep(pollInterval), new Promise<void>((resolve) => (interrupt = resolve))]);
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    reopeners.delete(reopen);
  }
}

type Outcome = "ended" | "polled" | "silent" | "interrupted";

function isHeartbeat(message: object): boolean {
  const isUnset = (value: unknown) => !value || (typeof value === "object" && "case" in value && !value.case);
  return Object.entries(message).every(([name, value]) => name === "$typeName" || isUnset(value));
}

/** Reads a stream once, and says why it stopped. It fails if the stream does, or never answers. */
async function read<T extends object>(
  open: Opener<T>,
  receive: Receiver<T>,
  abort: AbortController,
  timeoutMs?: number,
): Promise<Outcome> {
  const { signal } = abort;
  const unanswered = new ConnectError("the stream did not open", Code.DeadlineExceeded);
  let timer = setTimeout(() => abort.abort(unanswered), timeoutMs);
  try {
    for await (const message of open({ signal, headers })) {
      signal.throwIfAborted();
      clearTimeout(timer);
      timer = setTimeout(() => abort.abort("silent"), quietTime);
      if (isHeartbeat(message)) continue;
      if (receive(message)) return "ended";
      if (!mayStream.peek()) return "polled";
    }
    signal.throwIfAborted();
    return "ended";
  } catch (error) {
    if (!signal.aborted) throw error;
    if (signal.reason === unanswered) throw unanswered;
    return signal.reason === "silent" ? "silent" : "interrupted";
  } finally {
    clearTimeout(timer);
    abort.abort();
  }
}
