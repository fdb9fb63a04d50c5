import { ContestState, type Contest } from "#api/contest";
import { t } from "./language";
import { capitalise, describeClock, gameName } from "./names";

export function contestTitle({ title, game }: Contest): string {
  return title || t().contests.untitled(gameName(game));
}

export function contestState({ state, stopped }: Contest): string {
  const { states } = t().contests;
  if (state === ContestState.OVER) return stopped ? states.stopped : states.over;
  return state === ContestState.OPEN ? states.open : states.running;
}

export function describeContest(contest: Contest): string {
  const words = t().contests;
  const size = contest.options?.size;
  const game = gameName(contest.game) + (size ? ` ${size}×${size}` : "");
  const komi = contest.options?.komi;
  return [
    game,
    komi && t().terms.komiOf(komi),
    ...Object.entries(contest.options?.named ?? {})
      .map(([name, value]) => `${capitalise(name)} ${value}`)
      .sort(),
    words.dealCount(contest.deals),
    describeClock(contest),
    words.by(contest.organiser),
  ]
    .filter(Boolean)
    .join(" · ");
}
