// Follows the player's notifications. One tab keeps the stream, and tells the others.
import { timestampMs } from "@bufbuild/protobuf/wkt";
import type { CallOptions } from "@connectrpc/connect";
import { computed, effect, signal, type ReadonlySignal } from "@preact/signals";
import { MatchState, type Match } from "#api/match";
import { NotificationKind, type WatchNotificationsResponse } from "#api/notification_service";
import { refreshName } from "../account/session";
import { api } from "../api/clients";
import { retry, sleep } from "../api/connection";
import { follow, reopenStreams } from "../api/follow";
import { playerName, session } from "../api/identity";
import { isLatestTab } from "../api/tabs";

const nothing = { unfinished: [] as Match[], finished: [] as Match[] };
const known = signal(nothing);

/** The player's invitations and unfinished matches. */
export const unfinished = computed(() => known.value.unfinished);

/** Their latest finished matches, newest first. */
export const finished = computed(() => known.value.finished);

/** Changes whenever one of the player's matches does. */
export const matchChanges: ReadonlySignal<unknown> = known;

/** Rises whenever one of the player's contests starts or ends, or an entrant goes. */
export const contestChanges = signal(0);

const finishedCount = 20;

/** How long to wait after the stream is refused, in milliseconds. */
const refusalPause = 10_000;

const channel = new BroadcastChannel("notifications");
channel.onmessage = ({ data: [player, matches, contests] }: MessageEvent<[string, typeof nothing, boolean]>) => {
  if (player !== playerName.peek() || isLatestTab.peek()) return;
  known.value = matches;
  if (contests) contestChanges.value++;
};

function update(change: Partial<typeof nothing>, contests = false): void {
  known.value = { ...known.peek(), ...change };
  if (contests) contestChanges.value++;
  channel.postMessage([playerName.peek(), known.peek(), contests]);
}

export function followNotifications(): void {
  session.subscribe(() => (known.value = nothing));
  effect(() => {
    if (!session.value || !isLatestTab.value) return;
    const abort = new AbortController();
    void read(abort.signal);
    return () => abort.abort();
  });
}

// A refused sign-in has the banner. No other refusal here is worth a message, since the lists still load.
const ignore = () => {};

async function read(signal: AbortSignal): Promise<void> {
  /** What the stream opens with, until it is complete. */
  let opening: Match[] | undefined;
  const open = (options: CallOptions) => {
    opening = [];
    return api.notifications.watchNotifications({ includeChanges: true }, options);
  };
  const receive = ({ kind, match }: WatchNotificationsResponse) => {
    if (match && opening) opening = replace(opening, match);
    else if (match) update(afterChangeOf(match));
    else if (kind === NotificationKind.CONTEST_CHANGED) update({}, true);
    else if (kind === NotificationKind.RENAMED)
      reopenStreams(); // all that they have said has the old name
    else if (kind === NotificationKind.READY) {
      update({ unfinished: opening }, true);
      opening = undefined;
      // The stream says nothing of what ended or was renamed while it was closed.
      refreshName().catch(ignore);
      loadFinished(signal).catch(ignore);
    }
    return false;
  };
  while (!signal.aborted) await follow(open, receive, signal).catch(() => sleep(refusalPause));
}

export const timeOf = ({ updateTime }: Match): number => (updateTime ? timestampMs(updateTime) : 0);

const without = (matches: Match[], match: Match) => matches.filter(({ id }) => id !== match.id);
const replace = (matches: Match[], match: Match) => [match, ...without(matches, match)];

function afterChangeOf(match: Match): Partial<typeof nothing> {
  const { unfinished, finished } = known.peek();
  if (match.state !== MatchState.OVER) return { unfinished: replace(unfinished, match) };
  return { unfinished: without(unfinished, match), finished: replace(finished, match).slice(0, finishedCount) };
}

async function loadFinished(signal: AbortSignal): Promise<void> {
  const pageSize = unfinished.peek().length + finishedCount; // the unfinished ones come first
  const { matches } = await retry((options) => api.matches.listMatches({ pageSize }, options), signal);
  const listed = matches.filter(({ state }) => state === MatchState.OVER);
  const newestFirst = (a: Match, b: Match) => timeOf(b) - timeOf(a);
  update({ finished: listed.reduce(replace, finished.peek()).toSorted(newestFirst).slice(0, finishedCount) });
}
