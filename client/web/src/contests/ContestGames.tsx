import type { JSX } from "preact";
import type { Contest, ContestMatch } from "#api/contest";
import { Result } from "#api/position";
import { api } from "../api/clients";
import { playerName } from "../api/identity";
import { usePages } from "../api/useLoad";
import { paths } from "../shell/router";
import { t } from "../text/language";
import { entrantName } from "../text/names";
import { List } from "../ui/Loaded";
import { Card } from "../ui/Page";
import { contestWords } from "./words";

const scores = { [Result.UNSPECIFIED]: "", [Result.WIN]: "1", [Result.DRAW]: "½", [Result.LOSS]: "0" };
const arenaScores = { ...scores, [Result.WIN]: "2", [Result.DRAW]: "1" };

/** Every game of a contest, as a link to watch, play or replay it. */
export function ContestGames({ contest }: { contest: Contest }): JSX.Element {
  const words = contestWords();
  const games = usePages(
    contest.id,
    async (pageToken, options) => {
      const contestId = contest.id;
      const { matches, nextPageToken } = await api.contests.listContestMatches({ contestId, pageSize: 200, pageToken }, options);
      const finished = matches.filter(({ outcome }) => outcome);
      if (pageToken) return [finished, nextPageToken];
      // The games under way are on the last page, where a large contest would hide them.
      const last = nextPageToken
        ? (await api.contests.listContestMatches({ contestId, unfinishedOnly: true }, options)).matches
        : matches;
      return [[...last.filter(({ outcome }) => !outcome), ...finished], nextPageToken];
    },
    contest,
  );
  const isYours = ({ seats }: ContestMatch) => seats.some(({ player }) => player && player === playerName.value);
  return (
    <Card title={words.games}>
      <List data={games} empty={words.noGames}>
        {(items) => (
          <ul class="links contest-games">
            {items.map((game) => (
              <li key={game.matchId}>
                <a href={paths.match(game.matchId)}>
                  <span class="text">
                    <b>{game.seats.map(entrantName).join(" – ")}</b>
                    <small>
                      {[!contest.arena && words.deal(game.deal), game.forfeit && words.forfeit].filter(Boolean).join(" · ")}
                    </small>
                  </span>
                  <span class={game.outcome ? "tag" : "tag accent"}>
                    {game.outcome ? scoreOf(game, contest) : isYours(game) ? t().home.play : t().lists.watch}
                  </span>
                </a>
              </li>
            ))}
          </ul>
        )}
      </List>
      {contest.unplayedCount > 0 && <p class="muted small">{words.unplayedGames(contest.unplayedCount)}</p>}
    </Card>
  );
}

function scoreOf({ outcome, points, seats }: ContestMatch, { arena }: Contest): string {
  if (!outcome?.results.length) return t().result.abandoned;
  return seats.length === 1
    ? String(points[0] ?? 0)
    : outcome.results.map((result) => (arena ? arenaScores : scores)[result]).join("–");
}
