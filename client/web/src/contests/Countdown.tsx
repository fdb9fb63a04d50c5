import type { JSX } from "preact";
import type { Contest } from "#api/contest";
import { formatTimeLeft } from "../text/names";
import { useTicks } from "../ui/useTicks";
import { isOutdated, timeLeftIn } from "./timeLeft";

/** The time that an arena has left. */
export function Countdown({ contest }: { contest: Contest }): JSX.Element {
  const left = timeLeftIn(contest);
  useTicks(left && 250);
  return (
    <b role="timer" class="countdown">
      {left && isOutdated(contest) ? "–:––" : formatTimeLeft(left)}
    </b>
  );
}
