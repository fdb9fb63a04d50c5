import type { CallOptions } from "@connectrpc/connect";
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
import { matchChanges, timeOf, unfinished } from "../shell/notifications";
import { paths } from "../shell/router";
import { t } from "../text/language";
import { gameText } from "../text/names";
import { Action } from "../ui/Action";
import { List, Loading, WhenLoaded } from "../ui/Loaded";
import { Card, useTitle } from "../ui/Page";
import { useTicks } from "../ui/useTicks";
import { Puzzles } from "./Puzzles";
import { QuickPairing } from "./QuickPairing";
import "./home.css";
import "./states.css";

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
          // What has a fixed size comes first, so that a list which loads or grows does not push it.
          <>
            <div class="games">
              {list.map((game) => (
                <GameCard key={game.id} game={game} />
              ))}
            </div>
            <div class="columns">
              <Puzzles games={list} />
              <QuickPairing games={list} />
            </div>
            <Lists />
          </>
        )}
      </WhenLoaded>
    </div>
  );
}

function GameCard({ game: { id, seatCount, summary } }: { game: Game }) {
  const words = t().home;
  const { name, tagline } = gameText(id);
  const view = viewOf(id);
  const play = (opponent: string) => (signal: AbortSignal) =>
    startMatch(id, (requestId, options) => api.matches.createMatch({ game: id, opponent, requestId }, options), signal);
  const [latest] = unfinished.value.filter((match) => seatCount === 1 && match.game === id).sort((a, b) => timeOf(b) - timeOf(a));
  return (
    <Card title={name} class="game">
      <div class="thumbnail" aria-hidden>
        <view.Thumbnail position={view.cover} />
      </div>
      <p class="muted small">{tagline ?? <span lang="en">{summary}</span>}</p>
      <div class="row">
        <Action class={latest ? undefined : "primary"} task={play("")}>
          {latest ? words.newGame : words.play}
        </Action>
        {seatCount > 1 ? (
          <Action task={play("anyone")}>{words.withFriend}</Action>
        ) : (
          <a class="button primary continue" href={latest && paths.match(latest.id)}>
            {t().common.continue}
          </a>
        )}
      </div>
      <a class="small" href={paths.newMatch(id)}>
        {words.options}
      </a>
    </Card>
  );
}

function Lists() {
  const words = t().home;
  const list =
    (lobby: boolean) =>
    async (pageToken: string, options: CallOptions): Promise<[Match[], string]> => {
      if (!lobby && !session.value) return [[], ""];
      const reply = await api.matches.listMatches({ lobby, pageSize, pageToken }, options);
      return [reply.matches, reply.nextPageToken];
    };
  const own = usePages(session.value, list(false), matchChanges.value);
  const lobby = usePages("lobby", list(true), useTicks(lobbyInterval));
  const ownIsLoading = !own.value && own.error === undefined;
  return (
    <div class="columns">
      {session.value && (
        <Card title={words.yourMatches}>
          <List data={own} empty={words.noMatches}>
            {(items) => <MatchList matches={items} />}
          </List>
        </Card>
      )}
      <Card title={words.lobby}>
        {/* On a phone it is below the other list, whose rows would take the place of its own. */}
        {ownIsLoading ? (
          <Loading />
        ) : (
          <List data={lobby} empty={words.emptyLobby}>
            {(items) => <MatchList matches={items} />}
          </List>
        )}
      </Card>
    </div>
  );
}
