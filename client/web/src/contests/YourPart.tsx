import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ContestState, Withdrawal, type Contest } from "#api/contest";
import { NameForm } from "../account/NameForm";
import { NotifyButton } from "../alerts/NotifyButton";
import { session } from "../api/identity";
import { isLearnt, Lesson } from "../lessons/Lesson";
import { paths } from "../shell/router";
import { t } from "../text/language";
import { gameName } from "../text/names";
import { Card } from "../ui/Page";
import { toast } from "../ui/Toasts";
import { join, LeaveButton } from "./ContestControls";
import { NextGame } from "./NextGame";
import { timeLeftIn } from "./timeLeft";
import { yourStanding } from "./useContest";
import { matchIn } from "./useContestMatch";
import { contestWords } from "./words";

/** The viewer's own part in a contest: entering it, playing on, or why they cannot. */
export function YourPart({ contest }: { contest: Contest }): JSX.Element | null {
  const words = contestWords();
  const { state, youPlay } = contest;
  const yours = yourStanding(contest);
  const concerned = yours !== undefined || contest.yourWithdrawal === Withdrawal.REMOVED;
  const open = state === ContestState.OPEN;
  const pairing = timeLeftIn(contest) > 0;
  if (!open && !pairing && !concerned) return contest.youOrganise || contest.judged ? null : <Latecomer contest={contest} />;

  const playing = youPlay && state !== ContestState.OVER;
  return (
    <>
      <Card title={words.yourPart} class="your-part">
        {playing && <LeaveButton contest={contest} />}
        {!concerned && !youPlay ? (
          <>
            {!open && <p>{words.arena.joinNow}</p>}
            <NameForm label={words.join} then={(signal) => join(contest.id, signal)} />
          </>
        ) : open && youPlay ? (
          <p role="status">{words.entered}</p>
        ) : (
          <NextGame contest={contest}>
            {!!yours?.unacknowledgedMatchId && (
              <a class="button" href={paths.match(yours.unacknowledgedMatchId)}>
                {words.lastGame}
              </a>
            )}
          </NextGame>
        )}
      </Card>
      {playing && (
        <div class="row">
          <NotifyButton />
        </div>
      )}
      {playing && (open || pairing || !!yours?.gamesLeft) && !isLearnt(contest.game) && <WaitingLesson contest={contest} />}
    </>
  );
}

function Latecomer({ contest }: { contest: Contest }) {
  const words = contestWords().late;
  const running = contest.state === ContestState.RUNNING;
  return (
    <p class="notice latecomer">
      {running ? (contest.arena ? contestWords().arena.closed : words.started) : words.over}{" "}
      <a href={paths.newMatch(contest.game)}>{words.play(gameName(contest.game))}</a>{" "}
      {running && !session.value && <a href="/account">{words.signIn}</a>}
    </p>
  );
}

/** The lesson comes after the entry, so that the start cannot shut a newcomer out. Their game takes its place. */
function WaitingLesson({ contest: { id, game } }: { contest: Contest }) {
  const matchId = matchIn(id)?.id;
  const wasShown = useRef(false);
  useLayoutEffect(() => {
    if (matchId && wasShown.current) toast(contestWords().lessonCut);
    wasShown.current = !matchId;
  }, [matchId]);
  if (matchId) return null;
  return (
    <Card title={t().lesson.title(gameName(game))} class="waiting-lesson">
      <p class="muted small">{contestWords().lessonNote}</p>
      <Lesson game={game} />
    </Card>
  );
}
