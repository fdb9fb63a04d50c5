// The player's latest contests, for the screens that do not follow one. 200 phones may share an arena, so it asks seldom.
import { computed, effect, signal } from "@preact/signals";
import type { Contest, ContestStanding } from "#api/contest";
import type { Match } from "#api/match";
import { api } from "../api/clients";
import { retry, sleep } from "../api/connection";
import { session } from "../api/identity";
import { contestChanges, unfinished } from "../shell/notifications";
import { address, paths } from "../shell/router";
import { noteArrival } from "./timeLeft";

/** Changes that come within this many milliseconds share one call. */
const settleTime = 300;

const loaded = signal({ session: "", contests: [] as Contest[] });

/** Each has `yourStanding`. An all-play-all is left out while the player has a match in it, since that is the news. */
export const entered = computed(() => (loaded.value.session === session.value ? loaded.value.contests : []));

/** Returns the arena that one of the player's matches belongs to, if any. */
export function arenaOf({ contestId }: Match): Contest | undefined {
  return entered.value.find(({ id, arena }) => arena && id === contestId);
}

function keep(contests: Contest[]): void {
  const isBusy = ({ id, arena }: Contest) => !arena && unfinished.peek().some(({ contestId }) => contestId === id);
  loaded.value = { session: session.peek(), contests: contests.filter((contest) => !isBusy(contest)) };
}

/** Takes what an arena's stream has said, which saves a call. */
export function noteArena(arena: Contest, yourStanding: ContestStanding | undefined): void {
  if (!yourStanding) return;
  const entry = { ...arena, yourStanding, standings: [] };
  noteArrival(entry);
  keep([entry, ...entered.peek().filter(({ id }) => id !== arena.id)]);
}

/** Rises when a match's start or end has changed something that no stream will tell. */
const gaps = signal(0);

effect(() => {
  const [player] = [session.value, contestChanges.value, gaps.value];
  if (!player) return;
  const abort = new AbortController();
  const request = { pageSize: 20, includeYourStanding: true };
  sleep(settleTime)
    .then(() => retry((options) => api.contests.listContests(request, options), abort.signal))
    .then(
      ({ contests }) => {
        contests.forEach(noteArrival);
        keep(contests);
      },
      () => {}, // a refused token has the banner
    );
  return () => abort.abort();
});

/** Whether the screen follows a match's arena, as its page and the card of its result do. */
function isFollowed(match: Match): boolean {
  return !!arenaOf(match) && [paths.match(match.id), paths.contest(match.contestId)].includes(address.value.pathname);
}

const except = (matches: Match[], others: Match[]) => matches.filter(({ id }) => !others.some((other) => other.id === id));

let underWay: Match[] = [];
unfinished.subscribe((matches) => {
  const before = underWay;
  underWay = matches.filter(({ contestId }) => contestId);
  const [begun, ended] = [except(underWay, before), except(before, underWay)];
  const isKnown = ({ contestId }: Match) => entered.value.some(({ id }) => id === contestId);
  if (!begun.every(isKnown) || !ended.every(isFollowed)) gaps.value++;
  if (begun.length > 0) keep(entered.value);
});
