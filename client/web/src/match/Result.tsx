import type { JSX } from "preact";
import { Permission, type Match } from "#api/match";
import { OutcomeReason, Result as SeatResult } from "#api/position";
import { api } from "../api/clients";
import { retry } from "../api/connection";
import { unfinished } from "../shell/notifications";
import { t } from "../text/language";
import { describeLastMove, describeOutcome } from "../text/match";
import { opponentName } from "../text/names";
import { Action, type Task } from "../ui/Action";
import { onDemand } from "../ui/onDemand";
import { openMatch, rematch } from "./start";

const AfterContestMatch = onDemand(async () => (await import("../contests/screens")).AfterContestMatch);

const byMove: unknown[] = [OutcomeReason.PLAYED_OUT, OutcomeReason.REFUTED];

/** How a match ended, and what can follow. */
export function Result({ match, onReplay }: { match: Match; onReplay?: () => void }): JSX.Element {
  const { id: matchId, game, puzzle } = match;
  const words = t().result;
  const { headline, detail } = describeOutcome(match);
  const won = match.yourSeats.some((seat) => match.outcome?.results[seat - 1] === SeatResult.WIN);
  const board = match.position?.board;
  const nextTarget = match.allowed.includes(Permission.CONTINUE) && board?.case === "g2048" ? board.value.nextTarget : 0;
  const offer = unfinished.value.find(({ invited, rematchOf }) => invited && rematchOf === matchId);
  const cancelled = match.outcome?.reason === OutcomeReason.CANCELLED;
  // The board alone does not say what the opponent's last move took.
  const reply =
    byMove.includes(match.outcome?.reason) && match.seats.length > 1 && !match.yourSeats.includes(match.lastMove?.seat ?? 0);

  // Going on has one request id for ever, so that coming back to the button finds the same match.
  const keepGoing: Task = (signal) =>
    openMatch((_, options) => api.learning.continueMatch({ matchId, requestId: `continue ${matchId}` }, options), signal);
  const nextPuzzle: Task = (signal) => {
    const seed = BigInt(Math.floor(Math.random() * 1e6));
    return openMatch(
      (requestId, options) => api.learning.startPuzzle({ game, level: puzzle?.level, seed, requestId }, options),
      signal,
    );
  };
  const decline: Task = (signal) => {
    const action = { kind: { case: "resign", value: {} }, expectedSequence: offer?.sequence } as const;
    return retry((options) => api.matches.act({ matchId: offer?.id, action }, options), signal);
  };
  const ask = cancelled ? words.inviteAgain : match.seats.length > 1 ? words.rematch : words.playAgain;
  const again = offer ? words.acceptRematch : puzzle ? words.tryAgain : ask;
  return (
    <div class={won ? "card result won" : "card result"}>
      <h2>{headline}</h2>
      <p class="muted">{detail}</p>
      {match.points.length === 1 && <b>{words.score(match.points[0] ?? 0)}</b>}
      {reply && <p class="muted">{describeLastMove(match, match.lastMove)}</p>}
      {match.contestId && <AfterContestMatch match={match} />}
      <div class="choices">
        {nextTarget > 0 && (
          <Action class="primary" task={keepGoing}>
            {words.keepGoing(nextTarget)}
          </Action>
        )}
        {puzzle && won && (
          <Action class="primary" task={nextPuzzle}>
            {words.nextPuzzle}
          </Action>
        )}
        {match.allowed.includes(Permission.REMATCH) && !match.contestId && !(puzzle && won) && (
          <Action class={nextTarget ? undefined : "primary"} task={(signal) => rematch(matchId, signal)}>
            {again}
          </Action>
        )}
        {onReplay && <button onClick={onReplay}>{words.review}</button>}
        {cancelled && (
          <a class="button" href="/">
            {t().errors.goHome}
          </a>
        )}
      </div>
      {offer && (
        <div class="choices">
          <p role="status">
            <mark>{words.rematchOffered(opponentName(match))}</mark>
          </p>
          <Action task={decline}>{t().waiting.decline}</Action>
        </div>
      )}
    </div>
  );
}
