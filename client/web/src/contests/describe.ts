import { durationMs } from "@bufbuild/protobuf/wkt";
import { ContestState, type Contest } from "#api/contest";
import { language, t } from "../text/language";
import { capitalise, describeClock, gameName, shownName } from "../text/names";
import { isTimeUp } from "./timeLeft";
import { contestWords } from "./words";

export function contestState(contest: Contest): string {
  const { states, arena } = contestWords();
  if (contest.state === ContestState.OVER) return contest.stopped ? states.stopped : states.over;
  return contest.state === ContestState.OPEN ? states.open : isTimeUp(contest) ? arena.lastGames : states.running;
}

const inMinutes = (ms: number) =>
  (ms / 60_000).toLocaleString(language.value, { style: "unit", unit: "minute", maximumFractionDigits: 2 });

export function describeContest(contest: Contest): string {
  const words = contestWords();
  const size = contest.options?.size;
  const game = gameName(contest.game) + (size ? ` ${size}×${size}` : "");
  const komi = contest.options?.komi;
  return [
    game,
    komi && t().terms.komiOf(komi),
    ...Object.entries(contest.options?.named ?? {})
      .map(([name, value]) => `${capitalise(name)} ${value}`)
      .sort(),
    contest.arena ? words.arena.lasting(inMinutes(durationMs(contest.arena.duration!))) : words.dealCount(contest.deals),
    describeClock(contest),
    words.by(shownName(contest.organiser)),
  ]
    .filter(Boolean)
    .join(" · ");
}
