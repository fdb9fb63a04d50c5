import { computed } from "@preact/signals";
import { ContestState, type Contest } from "#api/contest";
import { entered } from "../contests/entered";
import { timeLeftIn } from "../contests/timeLeft";
import { search } from "../home/search";

function hasGameToCome(contest: Contest): boolean {
  const { state, youPlay, yourPause, arena, yourStanding } = contest;
  return state === ContestState.RUNNING && youPlay && !yourPause && !!(arena ? timeLeftIn(contest) : yourStanding?.gamesLeft);
}

/** Whether a game may start at any moment, in quick pairing or in a contest. */
export const awaitsGame = computed(() => !!search.value || entered.value.some(hasGameToCome));
