import { timestampMs } from "@bufbuild/protobuf/wkt";
import type { JSX } from "preact";
import type { Match } from "#api/match";
import type { Game } from "#api/rules_service";
import { useGames } from "../api/catalog";
import { api } from "../api/clients";
import { playerName, session } from "../api/identity";
import { usePages } from "../api/useLoad";
import { viewOf } from "../games/views";
import { MatchList } from "../match/MatchList";
import { startMatch } from "../match/start";
import { ForYou } from "../shell/ForYou";
import { matchChanges, unfinished } from "../shell/notifications";
import { paths } from "../shell/router";
import { t } from "../text/language";
import { gameText } from "../text/names";
import { Action } from "../ui/Action";
import { List, WhenLoaded } from "../ui/Loaded";
import { Card, useTitle } from "../ui/Page";
import { useTicks } from "../ui/useTicks";
import { Puzzles } from "./Puzzles";
import { QuickPairing } from "./QuickPairing";
import "./home.css";

/** The lobby has no stream, so it is loaded again this often, in milliseconds. */
const lobbyInterval = 5000;

const pageSize = 6;

export function HomePage(): JSX.Element {
  const words = t().home;
  useTitle(words.title);
  const games = useGames();
  return (
    <div class="stack home">
      <div class="welcome">
        <h1>{playerName.value ? words.greeting(playerName.value) : words.title}</h1>
        <p class="muted">{words.lead}</p>
      </div>
      <ForYou />
      <WhenLoaded data={games}>
        {(list) => (
          <div class="games">
            {list.map((game) => (
              <GameCard key={game.id} game={game} />
            ))}
          </div>
        )}
      </WhenLoaded>
      <div class="columns">
        <div class="stack">
          {session.value && <YourMatches />}
          <Puzzles games={games} />
        </div>
        <div class="stack">
          <QuickPairing games={games} />
          <Lobby />
        </div>
      </div>
    </div>
  );
}

function GameCard({ game: { id, seatCount, summary } }: { game: Game }) {
  const words = t().home;
  const { name, tagline } = gameText(id);
  const view = viewOf(id);
  const play = (opponent: string) => (signal: AbortSignal) =>
    startMatch(id, (requestId, options) => api.matches.createMatch({ game: id, opponent, requestId }, options), signal);
  const timeOf = ({ updateTime }: Match) => (updateTime ? timestampMs(updateTime) : 0);
  const [latest] = unfinished.value.filter((match) => seatCount === 1 && match.game === id).sort((a, b) => timeOf(b) - timeOf(a));
  return (
    <Card title={name} class="game">
      <div class="thumbnail" aria-hidden>
        <view.Thumbnail position={view.cover} />
      </div>
      <p class="muted small">{tagline ?? <span lang="en">{summary}</span>}</p>
      <div class="row">
        {latest && (
          <a class="button primary" href={paths.match(latest.id)}>
            {t().common.continue}
          </a>
        )}
        <Action class={latest ? undefined : "primary"} task={play("")}>
          {latest ? t().match.restart : words.play}
        </Action>
        {seatCount > 1 && <Action task={play("anyone")}>{words.withFriend}</Action>}
      </div>
      <a class="small" href={paths.newMatch(id)}>
        {words.options}
      </a>
    </Card>
  );
}

function YourMatches() {
  const matches = usePages(
    session.value,
    async (pageToken, options) => {
      const reply = await api.matches.listMatches({ pageSize, pageToken }, options);
      return [reply.matches, reply.nextPageToken];
    },
    matchChanges.value,
  );
  return (
    <Card title={t().home.yourMatches}>
      <List data={matches} empty={t().home.noMatches}>
        {(items) => <MatchList matches={items} />}
      </List>
    </Card>
  );
}

function Lobby() {
  const matches = usePages(
    "lobby",
    async (pageToken, options) => {
      const reply = await api.matches.listMatches({ lobby: true, pageSize, pageToken }, options);
      return [reply.matches, reply.nextPageToken];
    },
    useTicks(lobbyInterval),
  );
  return (
    <Card title={t().home.lobby}>
      <List data={matches} empty={t().home.emptyLobby}>
        {(items) => <MatchList matches={items} />}
      </List>
    </Card>
  );
}
