import { create } from "@bufbuild/protobuf";
import { durationFromMs, durationMs } from "@bufbuild/protobuf/wkt";
import { TimeBankSchema, type Match } from "#api/match";

export type Clock = Pick<Match, "clock" | "bank">;

const perMove = (seconds: number): Clock => ({ clock: durationFromMs(seconds * 1000) });

const bank = (minutes: number, increment: number): Clock => ({
  bank: create(TimeBankSchema, { initial: durationFromMs(minutes * 60_000), increment: durationFromMs(increment * 1000) }),
});

/** The clocks that the page offers, as the fields of a request. */
export const clocks = {
  default: {} as Clock,
  "3+2": bank(3, 2),
  "5+3": bank(5, 3),
  "10+5": bank(10, 5),
  "10s": perMove(10),
  "30s": perMove(30),
  day: perMove(86_400),
};

export type ClockName = keyof typeof clocks;

/** Returns the time for a move, or for the match, in milliseconds; Infinity without a clock. */
export function allowanceOf({ clock, bank }: Clock): number {
  const time = clock ?? bank?.initial;
  return time ? durationMs(time) : Infinity;
}

/** Returns the time left at which a clock is low: a tenth of it, or ten seconds if that is more, but at most a third. */
export function lowTime(clock: Clock): number {
  const allowance = allowanceOf(clock);
  return Math.min(Math.max(allowance / 10, 10_000), allowance / 3);
}
