import { durationMs } from "@bufbuild/protobuf/wkt";
import type { JSX } from "preact";
import { ContestState, type Contest } from "#api/contest";
import { formatTimeLeft } from "../text/names";
import { useTicks } from "../ui/useTicks";
import { isOutdated, timeLeftIn } from "./timeLeft";

/** The time that an arena has left, which before its start is all of it. */
export function Countdown({ contest }: { contest: Contest }): JSX.Element {
  const left = timeLeftIn(contest);
  useTicks(left && 250);
  return (
    <b role="timer" class="countdown">
      {left && isOutdated(contest)
        ? "–:––"
        : formatTimeLeft(contest.state === ContestState.OPEN ? durationMs(contest.arena!.duration!) : left)}
    </b>
  );
}
