import { durationMs } from "@bufbuild/protobuf/wkt";
import { signal } from "@preact/signals";
import { ContestState, type Contest } from "#api/contest";
import { lastOffline } from "../api/connection";

/** When the server told of each contest, by performance.now(). */
const arrivals = new WeakMap<Contest, number>();

/** Rises when an arena's time may have run out, so that whatever has asked for it asks again. */
const expiries = signal(0);
const timers = new Map<string, ReturnType<typeof setTimeout>>();

/** Starts an arena's countdown. Without this, its time stays as the server gave it. */
export function noteArrival(contest: Contest): void {
  arrivals.set(contest, performance.now());
  const left = timeLeftIn(contest);
  if (!left) return;
  clearTimeout(timers.get(contest.id));
  // A timer may fire a little early.
  timers.set(
    contest.id,
    setTimeout(() => expiries.value++, left + 50),
  );
}

/** Whether the server has been out of reach since it told of a contest. Nobody here knows then whether its time runs. */
export function isOutdated(contest: Contest): boolean {
  return (arrivals.get(contest) ?? Infinity) < lastOffline.value;
}

/** Returns for how many milliseconds games still begin; 0 for all but an arena under way. */
export function timeLeftIn(contest: Contest): number {
  const left = contest.state === ContestState.RUNNING && contest.arena?.timeLeft;
  if (!left) return 0;
  void expiries.value;
  const now = isOutdated(contest) ? lastOffline.value : performance.now();
  return Math.max(0, durationMs(left) - (now - (arrivals.get(contest) ?? now)));
}

/** Whether an arena only waits for its last games. */
export function isTimeUp(contest: Contest): boolean {
  return contest.state === ContestState.RUNNING && !!contest.arena && !timeLeftIn(contest);
}
