import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { ContestState, Withdrawal, type Contest } from "#api/contest";
import { api } from "../api/clients";
import { retry } from "../api/connection";
import { isLatestTab } from "../api/tabs";
import { markRead } from "../shell/news";
import { paths } from "../shell/router";
import { Action } from "../ui/Action";
import { reveal } from "../ui/presses";
import { ArenaEntry } from "./ArenaEntry";
import { newsOf } from "./news";
import { yourStanding } from "./useContest";
import { matchIn } from "./useContestMatch";
import { contestWords } from "./words";

interface Props {
  /** Undefined while it loads. */
  contest: Contest | undefined;
  /** What to say to a viewer who is no entrant. */
  otherwise?: string;
  /** A link to go beside the button. */
  children?: JSX.Element | false;
}

/** Says where the viewer stands in a contest and what comes next, with the button that asks for their next game. */
export function NextGame({ contest, otherwise, children }: Props): JSX.Element {
  const words = contestWords();
  const yours = contest && yourStanding(contest);
  const news = contest && newsOf(contest, yours);
  const match = matchIn(contest?.id ?? "");
  const running = contest?.state === ContestState.RUNNING;
  const over = contest?.state === ContestState.OVER;
  const won = over && yours?.mayWin && yours.rank === 1 && yours.points > 0;
  const inArena = running && contest.arena && yours && (contest.youPlay || contest.yourWithdrawal === Withdrawal.LEFT);
  const goesOn = running && contest.youPlay && (!!inArena || !!yours?.gamesLeft);
  const matchId = yours?.unacknowledgedMatchId;
  // An acknowledgement that comes after the pause changes nothing on the server, so the stream would not show it.
  const [acknowledged, setAcknowledged] = useState("");
  const held = goesOn && !!matchId && matchId !== acknowledged;
  const acknowledge = async (signal: AbortSignal) => {
    await retry((options) => api.contests.acknowledgeResult({ contestId: contest?.id, matchId }, options), signal);
    setAcknowledged(matchId ?? "");
  };
  // On a phone the button would be out of sight.
  const element = useRef<HTMLDivElement>(null);
  const wanted = held || !!news?.mayReturn;
  useEffect(() => void (wanted && reveal(element.current)), [wanted]);
  const seen = isLatestTab.value && news?.key;
  useEffect(() => void (seen && markRead([{ key: seen }])), [seen]);
  const next = match ? (
    <a class="button primary next" href={paths.match(match.id)}>
      {words.backToMatch}
    </a>
  ) : (
    <Action class="primary next" task={acknowledge} unavailable={!held}>
      {words.nextGame}
    </Action>
  );
  return (
    <div class={over ? "next-game over" : "next-game"} ref={element}>
      {inArena ? (
        <ArenaEntry {...{ contest, yours, held, next }}>{children}</ArenaEntry>
      ) : (
        <>
          <p role="status">
            {won && <strong class="first-place">{words.arena.firstPlace} </strong>}
            <b>{news?.what ?? otherwise}</b>{" "}
            {goesOn && match ? words.underWay : held ? words.paused : goesOn ? words.waiting : news?.next}
          </p>
          <div class="pair">
            {children}
            {goesOn && next}
          </div>
        </>
      )}
    </div>
  );
}
