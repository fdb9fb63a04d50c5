import type { JSX } from "preact";
import type { Leader } from "#api/rating_service";
import type { Game } from "#api/rules_service";
import { useGames } from "../api/catalog";
import { api } from "../api/clients";
import { playerName } from "../api/identity";
import { usePages } from "../api/useLoad";
import { address, paths } from "../shell/router";
import { t } from "../text/language";
import { formatRating, gameName } from "../text/names";
import { List, WhenLoaded } from "../ui/Loaded";
import { Card, Page } from "../ui/Page";
import { Table } from "../ui/Table";
import { Entrant } from "./Entrant";
import { ratingWords } from "./words";
import "./leaders.css";

export function LeadersPage(): JSX.Element {
  const wanted = address.value.searchParams.get("game");
  return (
    <Page title={ratingWords().leaders.title} narrow>
      <WhenLoaded data={useGames()}>
        {(games) => {
          const game = games.find(({ id }) => id === wanted) ?? games.find(({ seatCount }) => seatCount > 1);
          return (
            <>
              <nav class="tabs" aria-label={t().terms.game}>
                {games.map(({ id }) => (
                  <a href={paths.leaders(id)} aria-current={id === game?.id ? "page" : undefined}>
                    {gameName(id)}
                  </a>
                ))}
              </nav>
              {game && <Leaders game={game} />}
            </>
          );
        }}
      </WhenLoaded>
    </Page>
  );
}

function Leaders({ game }: { game: Game }) {
  const words = ratingWords().leaders;
  const solo = game.seatCount === 1;
  const leaders = usePages(game.id, async (pageToken, options) => {
    const reply = await api.ratings.listLeaders({ game: game.id, pageToken }, options);
    return [reply.leaders, reply.nextPageToken];
  });
  const row = (leader: Leader) => (
    <tr class={leader.player && leader.player === playerName.value ? "own" : undefined}>
      <td>{leader.rank || ""}</td>
      <th scope="row" class="text">
        <Entrant {...leader} />
      </th>
      <td>
        <b>{solo ? leader.bestPoints : formatRating(leader)}</b>
      </td>
      <td>{leader.player && leader.matches}</td>
    </tr>
  );
  return (
    <Card title={gameName(game.id)}>
      <List data={leaders} empty={words.empty}>
        {(rows) => {
          const provisional = rows.filter((leader) => !solo && leader.provisional);
          return (
            <Table label={words.title}>
              <thead>
                <tr>
                  <th>#</th>
                  <th class="text">{words.player}</th>
                  <th>{solo ? words.bestPoints : words.rating}</th>
                  <th>{words.matches}</th>
                </tr>
              </thead>
              <tbody>{rows.filter((leader) => !provisional.includes(leader)).map(row)}</tbody>
              {provisional.length > 0 && (
                <tbody class="provisional">
                  <tr>
                    <th scope="rowgroup" colSpan={4} class="text">
                      {words.provisional} <small>{words.provisionalHelp}</small>
                    </th>
                  </tr>
                  {provisional.map(row)}
                </tbody>
              )}
            </Table>
          );
        }}
      </List>
      <p class="muted small">
        {solo ? words.soloHelp : words.help} <a href={`${paths.newMatch(game.id)}?rated`}>{words.play}</a>
      </p>
    </Card>
  );
}
