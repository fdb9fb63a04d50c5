import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { ContestState } from "#api/contest";
import { Permission, type Match } from "#api/match";
import { PasswordSuggestion } from "../account/PasswordSuggestion";
import { contestChanges } from "../shell/notifications";
import { paths } from "../shell/router";
import { t } from "../text/language";
import { NextGame } from "./NextGame";
import { Countdown } from "./Countdown";
import { useContest } from "./useContest";
import { contestWords } from "./words";

/** What follows a contest's match, in the card of its result. */
export function AfterContestMatch({ match }: { match: Match }): JSX.Element {
  const words = contestWords();
  const { news } = t().contests;
  const contest = useContest(match.contestId, 0).value;
  const over = contest?.state === ContestState.OVER;
  // The end allows the review. A watcher has no notification of it.
  const outdated = over && !match.allowed.includes(Permission.RETRY);
  useEffect(() => void (outdated && contestChanges.value++), [outdated]);
  const otherwise = contest && (contest.stopped ? news.stopped : over ? news.over : words.goesOn);
  return (
    <>
      {contest?.arena && !over && (
        <p class="muted small">
          {words.arena.timeLeftInArena}: <Countdown contest={contest} />
        </p>
      )}
      <NextGame contest={contest} otherwise={otherwise}>
        <a class="button" href={paths.contest(match.contestId)}>
          {words.standings}
        </a>
      </NextGame>
      {over && match.yourSeats.length > 0 && <PasswordSuggestion />}
    </>
  );
}
