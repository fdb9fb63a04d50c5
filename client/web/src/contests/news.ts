import { ContestState, Pause, Withdrawal, type Contest, type ContestStanding } from "#api/contest";
import { t } from "../text/language";
import { formatNumber, gameName } from "../text/names";
import { isTimeUp } from "./timeLeft";

export function contestTitle({ title, game }: Contest): string {
  return title || t().contests.untitled(gameName(game));
}

export function describePlace({ entrantCount }: Contest, { rank, points }: ContestStanding): string {
  return t().contests.news.place(rank, entrantCount, formatNumber(points));
}

/** After an arena's path, this brings the viewer back from a pause. */
export const comeBackQuery = "?back";

/** Where an entrant stands in a contest. */
export interface News {
  /** That of its notice. */
  key: string;
  what: string;
  next: string;
  /** Whether the viewer can come back from a pause that they did not ask for. */
  mayReturn?: boolean;
}

/**
 * Returns the viewer's news. There is none before the start, unless they were removed, or for one who never entered,
 * or while all goes well in an arena.
 */
export function newsOf(contest: Contest, yours: ContestStanding | undefined): News | undefined {
  const words = t().contests.news;
  const { id, state, stopped, yourWithdrawal, arena } = contest;
  const over = state === ContestState.OVER;
  // Whoever leaves an arena keeps a place in it, and may come back.
  const out = arena && yourWithdrawal === Withdrawal.LEFT ? "" : words.out[yourWithdrawal];
  if (contest.youPlay && stopped && !contest.decidedCount)
    return { key: `${id} over`, what: words.stopped, next: words.noResult };
  if (!yours) return yourWithdrawal === Withdrawal.REMOVED ? { key: `${id} out`, what: out, next: words.noReturn } : undefined;
  if (state === ContestState.OPEN) return;
  const place = describePlace(contest, yours);
  const final = words.finished(place);
  if (out) return { key: `${id} out`, what: out, next: over ? final : arena ? words.pointsStand : words.forfeits };
  if (over) return { key: `${id} over`, what: stopped ? words.stopped : words.over, next: final };
  if (arena) {
    if (contest.yourPause !== Pause.MISSED_MOVE) return;
    const mayReturn = !isTimeUp(contest);
    return {
      key: `${id} ${yours.losses} lost`,
      what: words.missed,
      next: mayReturn ? words.pressToReturn : words.timeUp,
      mayReturn,
    };
  }
  const left = yours.gamesLeft;
  return {
    key: `${id} ${left} left`,
    what: left ? words.left(left) : words.allPlayed,
    next: left ? words.starts : words.soFar(place),
  };
}
