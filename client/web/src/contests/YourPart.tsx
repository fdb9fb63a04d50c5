import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ContestState, Withdrawal, type Contest } from "#api/contest";
import { NameForm } from "../account/NameForm";
import { api } from "../api/clients";
import { retry } from "../api/connection";
import { session } from "../api/identity";
import { isLearnt, Lesson } from "../lessons/Lesson";
import { paths } from "../shell/router";
import { t } from "../text/language";
import { gameName } from "../text/names";
import { Card } from "../ui/Page";
import { toast } from "../ui/Toasts";
import { LeaveButton } from "./ContestControls";
import { NextGame } from "./NextGame";
import { yourStanding } from "./useContest";
import { matchIn } from "./useContestMatch";

/** The viewer's own part in a contest: entering it, playing on, or why they cannot. */
export function YourPart({ contest }: { contest: Contest }): JSX.Element | null {
  const words = t().contests;
  const { state, youPlay } = contest;
  const yours = yourStanding(contest);
  const concerned = yours !== undefined || contest.yourWithdrawal === Withdrawal.REMOVED;
  const open = state === ContestState.OPEN;
  if (!open && !concerned) return contest.youOrganise || contest.judged ? null : <Latecomer contest={contest} />;

  const playing = youPlay && state !== ContestState.OVER;
  const join = (signal: AbortSignal) =>
    retry((options) => api.contests.joinContest({ contestId: contest.id, acknowledgesResults: true }, options), signal);
  return (
    <>
      <Card title={words.yourPart} class="your-part">
        {playing && <LeaveButton contest={contest} />}
        {!concerned && !youPlay ? (
          <NameForm label={words.join} then={join} />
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
      {playing && (open || !!yours?.gamesLeft) && !isLearnt(contest.game) && <WaitingLesson contest={contest} />}
    </>
  );
}

function Latecomer({ contest }: { contest: Contest }) {
  const words = t().contests.late;
  const running = contest.state === ContestState.RUNNING;
  return (
    <p class="notice latecomer">
      {running ? words.started : words.over} <a href={paths.newMatch(contest.game)}>{words.play(gameName(contest.game))}</a>{" "}
      {running && !session.value && <a href="/account">{words.signIn}</a>}
    </p>
  );
}

/** The lesson comes after the entry, so that the start cannot shut a newcomer out. Their game takes its place. */
function WaitingLesson({ contest: { id, game } }: { contest: Contest }) {
  const matchId = matchIn(id)?.id;
  const wasShown = useRef(false);
  useLayoutEffect(() => {
    if (matchId && wasShown.current) toast(t().contests.lessonCut);
    wasShown.current = !matchId;
  }, [matchId]);
  if (matchId) return null;
  return (
    <Card title={t().lesson.title(gameName(game))} class="waiting-lesson">
      <p class="muted small">{t().contests.lessonNote}</p>
      <Lesson game={game} />
    </Card>
  );
}
