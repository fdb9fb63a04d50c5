import type { JSX } from "preact";
import type { Match } from "#api/match";
import { paths } from "../shell/router";
import { t } from "../text/language";
import { Countdown } from "./Countdown";
import { arenaOf } from "./entered";

/** The way from a match to its contest. During a game of the viewer's arena it shows the time left, their place and points. */
export function ContestLink({ match }: { match: Match }): JSX.Element {
  const arena = match.outcome ? undefined : arenaOf(match);
  const yours = arena?.yourStanding;
  return (
    <a class={yours && "arena-link"} href={paths.contest(match.contestId)}>
      <span class={yours && "visually-hidden"}>{t().match.toContest}</span>
      {yours && (
        <>
          {t().contests.arena} <Countdown contest={arena} /> <span>{t().contests.inBrief(yours.rank, yours.points)}</span>
        </>
      )}
    </a>
  );
}
