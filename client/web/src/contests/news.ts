import { ContestState, Withdrawal, type Contest, type ContestStanding } from "#api/contest";
import { t } from "../text/language";
import { formatNumber } from "../text/names";

/** Where an entrant stands in a contest. */
export interface News {
  /** That of its notice. */
  key: string;
  what: string;
  next: string;
}

/** Returns the viewer's news. There is none before the start, unless they were removed, or for one who never entered. */
export function newsOf(contest: Contest, yours: ContestStanding | undefined): News | undefined {
  const words = t().contests.news;
  const { id, state, stopped, yourWithdrawal } = contest;
  const over = state === ContestState.OVER;
  const out = words.out[yourWithdrawal];
  if (contest.youPlay && stopped && !contest.decidedCount)
    return { key: `${id} over`, what: words.stopped, next: words.noResult };
  if (!yours) return yourWithdrawal === Withdrawal.REMOVED ? { key: `${id} out`, what: out, next: words.noReturn } : undefined;
  if (state === ContestState.OPEN) return;
  const place = words.place(yours.rank, contest.entrantCount, formatNumber(yours.points));
  const final = words.finished(place);
  if (out) return { key: `${id} out`, what: out, next: over ? final : words.forfeits };
  if (over) return { key: `${id} over`, what: stopped ? words.stopped : words.over, next: final };
  const left = yours.gamesLeft;
  return {
    key: `${id} ${left} left`,
    what: left ? words.left(left) : words.allPlayed,
    next: left ? words.starts : words.soFar(place),
  };
}
