import { timestampMs } from "@bufbuild/protobuf/wkt";
import type { JSX } from "preact";
import type { Rating, Tally } from "#api/rating_service";
import { useGames } from "../api/catalog";
import { api } from "../api/clients";
import { playerName } from "../api/identity";
import { useLoad } from "../api/useLoad";
import { MatchList } from "../match/MatchList";
import { paths } from "../shell/router";
import { t } from "../text/language";
import { formatDate, formatRating, gameName, machineName } from "../text/names";
import { Chart } from "../ui/Chart";
import { Card, Page, Pending } from "../ui/Page";
import { Table } from "../ui/Table";
import { ratingWords } from "./words";

export function ProfilePage({ name }: { name: string }): JSX.Element {
  const words = ratingWords().profile;
  const profile = useLoad(name, (options) => api.ratings.getProfile({ name }, options));
  const duels = useGames().value?.filter(({ seatCount }) => seatCount > 1) ?? [];
  const { player, ratings = [], recentMatches = [] } = profile.value ?? {};
  if (!player) return <Pending title={words.title} {...profile} />;
  return (
    <Page title={player.name}>
      <div class="row spread">
        <p class="muted">{player.registerTime && words.since(formatDate(timestampMs(player.registerTime)))}</p>
        <div class="row">
          {player.name !== playerName.value &&
            duels.map(({ id }) => (
              <a class="button" href={`${paths.newMatch(id)}?${new URLSearchParams({ vs: player.name })}`}>
                {words.invite(gameName(id))}
              </a>
            ))}
        </div>
      </div>
      <div class="columns">
        {ratings.map((rating) => (
          <RatingCard rating={rating} />
        ))}
        <Card title={words.recent}>
          {recentMatches.length > 0 ? <MatchList matches={recentMatches} /> : <p class="empty">{words.noMatches}</p>}
        </Card>
      </div>
    </Page>
  );
}

function RatingCard({ rating }: { rating: Rating }) {
  const words = ratingWords().profile;
  const solo = rating.history.length === 0;
  const course = rating.history.map((point) => Math.round(point.rating));
  const [low, high] = [Math.min(...course), Math.max(...course)];
  const tallies: [string, Tally | undefined][] = [
    [words.all, rating.results],
    [words.againstYou, rating.againstYou],
    ...rating.againstLevels.map(({ level, results }): [string, Tally | undefined] => [machineName(level), results]),
  ];
  return (
    <Card title={gameName(rating.game)}>
      <p>
        <b class="figure">{solo ? rating.bestPoints : formatRating(rating)}</b>{" "}
        <span class="muted">{solo ? words.bestOf(rating.matches) : words.ratingOf(rating.matches, rating.provisional)}</span>
      </p>
      {!solo && (
        <>
          <Chart
            label={words.chart(low, high)}
            values={course.length > 1 ? course : [low, low]}
            low={low < high ? low : low - 1}
            high={low < high ? high : high + 1}
            base={low < high ? low : low - 1}
            highLabel={words.highest(high)}
            lowLabel={words.lowest(low)}
          />
          <Table label={words.results(gameName(rating.game))}>
            <thead>
              <tr>
                <td />
                <th>{t().common.wins}</th>
                <th>{t().common.draws}</th>
                <th>{t().common.losses}</th>
              </tr>
            </thead>
            <tbody>
              {tallies.map(
                ([label, tally]) =>
                  tally && (
                    <tr>
                      <th scope="row" class="text">
                        {label}
                      </th>
                      <td>{tally.wins}</td>
                      <td>{tally.draws}</td>
                      <td>{tally.losses}</td>
                    </tr>
                  ),
              )}
            </tbody>
          </Table>
        </>
      )}
    </Card>
  );
}
