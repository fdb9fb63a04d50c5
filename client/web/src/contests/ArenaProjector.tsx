import type { JSX } from "preact";
import { ContestState, type Contest } from "#api/contest";
import { Board } from "../games/Board";
import type { Snapshot } from "../match/feed";
import { Seats } from "../match/Seats";
import { describeOutcome, describeTurn } from "../text/match";
import { entrantName } from "../text/names";
import { Card } from "../ui/Page";
import { JoinCode } from "./JoinCode";
import { Podium } from "./Podium";
import { StatusTag } from "./Standings";
import { timeLeftIn } from "./timeLeft";
import { useTopGame } from "./useTopGame";
import { contestWords } from "./words";

/** As many as can be read from the back of a room. */
const mostLeaders = 10;

/** An arena that has started, in full screen. The podium comes once the last result has been seen. */
export function ArenaProjector({ contest }: { contest: Contest }): JSX.Element {
  const words = contestWords().arena;
  const { shown, done } = useTopGame(contest);
  return (
    <div class="evening">
      <Leaders contest={contest} />
      {contest.state === ContestState.OVER && done ? (
        <Podium contest={contest} />
      ) : (
        <Card title={words.topGame} class="top-game">
          {shown ? <LiveGame key={shown.match.id} {...shown} /> : done && <p class="empty">{words.noGame}</p>}
        </Card>
      )}
      {timeLeftIn(contest) > 0 && <JoinCode contestId={contest.id} />}
    </div>
  );
}

function Leaders({ contest: { standings } }: { contest: Contest }) {
  const words = contestWords();
  return (
    <Card title={words.arena.leaders} class="leading">
      <ul>
        {standings.slice(0, mostLeaders).map((row) => (
          <li>
            <span class="muted">{row.rank}</span> <bdi>{entrantName(row)}</bdi> <StatusTag row={row} /> <b>{row.points}</b>
          </li>
        ))}
      </ul>
      {standings.length === 0 && <p class="empty">{words.noEntrants}</p>}
      {standings.length > mostLeaders && <p class="muted">{words.arena.more(standings.length - mostLeaders)}</p>}
    </Card>
  );
}

function LiveGame({ match, time }: Snapshot) {
  const { game, position, moveCount, lastMove, outcome } = match;
  return (
    <>
      <Seats match={match} time={time} />
      <div class="fitted">{position && <Board {...{ game, position, moveCount, lastMove }} playable={false} />}</div>
      <p class={outcome && "notice"}>{outcome ? describeOutcome(match).headline : describeTurn(match)}</p>
    </>
  );
}
