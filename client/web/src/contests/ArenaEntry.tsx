import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Pause, type Contest, type ContestStanding } from "#api/contest";
import { api } from "../api/clients";
import { retry } from "../api/connection";
import { address } from "../shell/router";
import { t } from "../text/language";
import { Action, useTask, type Task } from "../ui/Action";
import { useTicks } from "../ui/useTicks";
import { join } from "./ContestControls";
import { comeBackQuery, describePlace } from "./news";
import { timeLeftIn } from "./timeLeft";
import { matchIn } from "./useContestMatch";
import { contestWords } from "./words";

/** With fewer milliseconds left than someone waits for a machine, no game is promised. */
const nearlyUp = 30_000;

const isAway = ({ youPlay, yourPause }: Contest) => !youPlay || !!yourPause;

interface Props {
  contest: Contest;
  yours: ContestStanding;
  /** Whether the viewer's next game waits for them to ask for it. */
  held: boolean;
  /** The button that does so, or that leads to their game. */
  next: JSX.Element;
  children?: JSX.Element | false;
}

/** An entrant's place in an arena under way, and what comes next. Come back takes the place of Next game. */
export function ArenaEntry({ contest, yours, held, next, children }: Props): JSX.Element {
  const words = contestWords().arena;
  useTicks(1000);
  const hasTime = timeLeftIn(contest) > 0;
  const playing = !!matchIn(contest.id);
  const away = isAway(contest);
  const pause: Task = (signal) => retry((options) => api.contests.pauseEntry({ contestId: contest.id }, options), signal);
  const comeBack: Task = (signal) => join(contest.id, signal);

  const { run } = useTask();
  useEffect(() => {
    if (address.value.search !== comeBackQuery) return;
    // A reload must not end a later pause.
    history.replaceState(null, "", location.pathname);
    address.value = new URL(location.href);
    if (hasTime && contest.yourPause === Pause.MISSED_MOVE) run(comeBack);
  });

  return (
    <>
      <p role="status" class="longer">
        {contest.yourPause === Pause.MISSED_MOVE && (
          <>
            <mark>{t().contests.news.missed}</mark>{" "}
          </>
        )}
        <b>{words.standing(describePlace(contest, yours))}</b> {whatComesNext(contest, playing, held)}
      </p>
      <div class="pair">
        {hasTime && (
          <Action task={pause} unavailable={away}>
            {words.pause}
          </Action>
        )}
        {hasTime && away && !playing ? (
          <Action key="back" class="primary next" task={comeBack}>
            {words.comeBack}
          </Action>
        ) : (
          (hasTime || playing) && next
        )}
        {children}
      </div>
    </>
  );
}

function whatComesNext(contest: Contest, playing: boolean, held: boolean): string {
  const words = contestWords().arena;
  const left = timeLeftIn(contest);
  if (playing) return left && contest.yourPause ? words.pausedAfter : words.underWay;
  if (!left) return t().contests.news.timeUp;
  const why = !contest.youPlay ? words.left : contest.yourPause === Pause.REQUESTED ? words.paused : "";
  if (left < nearlyUp) return `${why} ${words.nearlyUp}`;
  if (isAway(contest)) return `${why} ${words.howToReturn}`;
  if (held) return contestWords().paused;
  return contest.arena?.levels.length ? `${words.waiting} ${words.machineComes}` : words.waiting;
}
