import { timestampMs } from "@bufbuild/protobuf/wkt";
import { computed, effect, signal } from "@preact/signals";
import { ContestState, Withdrawal, type Contest } from "#api/contest";
import { api } from "../api/clients";
import { retry, sleep } from "../api/connection";
import { session } from "../api/identity";
import { noticeLife, type Notice } from "../shell/notice";
import { contestChanges, unfinished } from "../shell/notifications";
import { paths } from "../shell/router";
import { contestTitle } from "../text/contest";
import { newsOf } from "./news";

/** Changes that come within this many milliseconds share one call. */
const settleTime = 300;

/** The contests in which the player has a match under way. Unlike the matches, it does not change with each move. */
const playing = computed(() =>
  unfinished.value
    .map(({ contestId }) => contestId)
    .sort()
    .join(""),
);

let stopLoading: () => void;
const loaded = signal<{ session: string; contests: Contest[] } | undefined>(undefined, {
  watched: () => (stopLoading = effect(load)),
  unwatched: () => stopLoading(),
});

function load() {
  const [player, busy] = [session.value, playing.value, contestChanges.value];
  if (!player) return;
  const abort = new AbortController();
  const request = { pageSize: 20, includeYourStanding: true };
  sleep(settleTime)
    .then(() => retry((options) => api.contests.listContests(request, options), abort.signal))
    .then(
      // While a match is under way, that is the news.
      ({ contests }) => (loaded.value = { session: player, contests: contests.filter(({ id }) => !busy.includes(id)) }),
      () => {}, // a refused token has the banner
    );
  return () => abort.abort();
}

function timeOf({ lastResultTime, createTime }: Contest): number {
  return timestampMs((lastResultTime ?? createTime)!);
}

function noticeOf(contest: Contest): Notice | [] {
  const { id, state, yourStanding, yourWithdrawal } = contest;
  const old = state === ContestState.OVER && Date.now() - timeOf(contest) > noticeLife;
  const news = yourWithdrawal !== Withdrawal.LEFT && !old && newsOf(contest, yourStanding);
  // A title can be longer than the news, which has to fit in the header.
  const title = contestTitle(contest).replace(/^(.{24}).{2,}/u, "$1…");
  return news ? { key: news.key, text: `${title}: ${news.what} ${news.next}`, path: paths.contest(id) } : [];
}

/** What has happened in the player's contests, newest first. */
export const contestNotices = computed((): Notice[] =>
  loaded.value?.session === session.value
    ? [...loaded.value.contests].sort((a, b) => timeOf(b) - timeOf(a)).flatMap(noticeOf)
    : [],
);
