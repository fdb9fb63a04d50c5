import type { JSX } from "preact";
import type { Match } from "#api/match";
import { paths } from "../shell/router";
import { t } from "../text/language";

/** What follows a contest's match, in the card of its result. */
export function AfterContestMatch({ match }: { match: Match }): JSX.Element {
  return (
    <a class="button primary" href={paths.contest(match.contestId)}>
      {t().contests.standings}
    </a>
  );
}
