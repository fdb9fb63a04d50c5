import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { ContestState, type Contest } from "#api/contest";
import { api } from "../api/clients";
import { retry } from "../api/connection";
import { isLatestTab } from "../api/tabs";
import { markRead } from "../shell/news";
import { paths } from "../shell/router";
import { t } from "../text/language";
import { Action } from "../ui/Action";
import { reveal } from "../ui/presses";
import { newsOf } from "./news";
import { yourStanding } from "./useContest";
import { matchIn } from "./useContestMatch";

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
  const words = t().contests;
  const yours = contest && yourStanding(contest);
  const news = contest && newsOf(contest, yours);
  const match = matchIn(contest?.id ?? "");
  const goesOn = contest?.state === ContestState.RUNNING && contest.youPlay && !!yours?.gamesLeft;
  const matchId = yours?.unacknowledgedMatchId;
  // An acknowledgement that comes after the pause changes nothing on the server, so the stream would not show it.
  const [acknowledged, setAcknowledged] = useState("");
  const paused = goesOn && !!matchId && matchId !== acknowledged;
  const acknowledge = async (signal: AbortSignal) => {
    await retry((options) => api.contests.acknowledgeResult({ contestId: contest?.id, matchId }, options), signal);
    setAcknowledged(matchId ?? "");
  };
  // On a phone the button would be out of sight.
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => void (paused && reveal(element.current)), [paused]);
  const seen = isLatestTab.value && news?.key;
  useEffect(() => void (seen && markRead([{ key: seen }])), [seen]);
  return (
    <div class="next-game" ref={element}>
      <p role="status">
        <b>{news?.what ?? otherwise}</b>{" "}
        {goesOn && match ? words.underWay : paused ? words.paused : goesOn ? words.waiting : news?.next}
      </p>
      <div class="pair">
        {children}
        {goesOn &&
          (match ? (
            <a class="button primary next" href={paths.match(match.id)}>
              {words.backToMatch}
            </a>
          ) : (
            <Action class="primary next" task={acknowledge} unavailable={!paused}>
              {words.nextGame}
            </Action>
          ))}
      </div>
    </div>
  );
}
