// Sentences about a match, built from the API's fields.
import { Mistake, type Evaluation, type ReviewMatchResponse } from "#api/analysis_service";
import { SeatKind, type Match, type Seat } from "#api/match";
import { OutcomeReason, Result, type Moved } from "#api/position";
import { playerName } from "../api/identity";
import { viewOf } from "../games/views";
import { t } from "./language";
import { seatName, shownName } from "./names";

export function describeTurn(match: Match): string {
  if (!match.seatToMove) return t().result.over;
  return match.yourTurn && match.yourSeats.length === 1
    ? t().match.yourTurn
    : t().match.turnOf(seatName(match, match.seatToMove));
}

/** Whether an offer of a draw has just been turned down, by someone other than the viewer. */
export function isDrawDeclined({ declinedDrawSeat, yourSeats }: Match): boolean {
  return declinedDrawSeat > 0 && !yourSeats.includes(declinedDrawSeat);
}

/** Says what has become of an offer of a draw, or returns "". */
export function describeDraw(match: Match): string {
  const words = t().match;
  const { drawOfferSeat, declinedDrawSeat } = match;
  if (match.yourTurn && drawOfferSeat === match.seatToMove) return words.moveToOffer;
  if (match.yourSeats.length === 1 && match.yourSeats.includes(drawOfferSeat)) return words.youOffered;
  if (drawOfferSeat) return words.drawOffered(seatName(match, drawOfferSeat));
  return isDrawDeclined(match) ? words.drawDeclined(seatName(match, declinedDrawSeat)) : "";
}

export function describeLastMove(match: Match, moved?: Moved): string {
  return moved ? viewOf(match.game).describeMove(seatName(match, moved.seat), moved) : "";
}

export function describeOutcome(match: Match): { headline: string; detail: string } {
  const { results = [], reason = OutcomeReason.UNSPECIFIED } = match.outcome ?? {};
  const words = t().result;
  const nameOf = (result: Result) => (results.includes(result) ? seatName(match, results.indexOf(result) + 1) : "");
  const [winner, loser] = [nameOf(Result.WIN), nameOf(Result.LOSS)];
  const own = match.yourSeats.length === 1 ? results[(match.yourSeats[0] ?? 0) - 1] : undefined;

  const ender = match.seats[match.endedBy - 1];
  if (reason === OutcomeReason.CANCELLED) return describeCancellation(match, ender);
  if (reason === OutcomeReason.ABANDONED && match.contestId) return { headline: words.stopped, detail: words.contestStopped };

  let headline = winner ? words.winner(winner) : words.over;
  if (results.length === 0) headline = words.abandoned;
  else if (results.includes(Result.DRAW)) headline = words.draw;
  else if (own && match.puzzle) headline = own === Result.WIN ? words.solved : words.notSolved;
  else if (own === Result.WIN) headline = words.won;
  else if (own === Result.LOSS && winner) headline = words.lost;

  const youLost = own === Result.LOSS;
  // The server resigns for an entrant who is withdrawn. A judged program is resigned for a fault.
  if (
    reason === OutcomeReason.RESIGNED &&
    match.contestId &&
    !ender &&
    match.seats.every(({ kind }) => kind !== SeatKind.PROGRAM)
  )
    return youLost
      ? { headline: words.forfeited, detail: words.you.outOfContest }
      : { headline, detail: words.outOfContest(loser) };
  if (youLost && reason === OutcomeReason.RESIGNED) return { headline, detail: words.you.resigned };
  if (youLost && reason === OutcomeReason.TIMED_OUT) return { headline, detail: words.you.timedOut };

  const playedOut = reason === OutcomeReason.PLAYED_OUT && match.position;
  return {
    headline,
    detail: playedOut ? viewOf(match.game).describeEnd(playedOut, loser, match.komi) : words.reasons[reason](loser),
  };
}

function describeCancellation({ rematchOf }: Match, by?: Seat): { headline: string; detail: string } {
  const words = t().result;
  const byYou = by?.player === playerName.value;
  if (by?.kind === SeatKind.RESERVED)
    return {
      headline: words.declined,
      detail: byYou ? words.you.declined : words.declinedBy(shownName(by.player), rematchOf !== ""),
    };
  return { headline: words.cancelled, detail: byYou ? words.you.withdrew : by ? words.withdrawnBy(shownName(by.player)) : "" };
}

/** Says what a move is worth and does, as one phrase. */
export function describeEvaluation(game: string, evaluation: Evaluation): string {
  const view = viewOf(game);
  return [evaluation.consequence && view.describeConsequence(evaluation.consequence), view.describeValue(evaluation)]
    .filter(Boolean)
    .join("; ");
}

export function markOf({ mistake }: ReviewMatchResponse): string {
  return { [Mistake.UNSPECIFIED]: "", [Mistake.LOST_VALUE]: "?", [Mistake.CHANGED_VERDICT]: "??" }[mistake];
}

/** Says what the review makes of a move, and what would have been better. */
export function describeJudgement(match: Match, judged: ReviewMatchResponse): string {
  const { played, best } = judged;
  if (!played?.move || !best?.move) return "";
  const words = t().replay;
  const { nameMove, describeValue } = viewOf(match.game);
  const move = `${nameMove(played.move)} ${markOf(judged)}`.trim();
  const better = judged.mistake ? words.better(nameMove(best.move), describeEvaluation(match.game, best)) : "";
  return [words.thenPlayed(seatName(match, judged.seat), move, describeValue(played)), describeMistake(match, judged), better]
    .filter(Boolean)
    .join(" ");
}

/** Says why a move is a mistake, or returns "" if the server gives no reason. */
export function describeMistake(match: Match, { mistake, played }: ReviewMatchResponse): string {
  return (mistake && played?.drawback && viewOf(match.game).describeDrawback?.(played.drawback)) || "";
}
