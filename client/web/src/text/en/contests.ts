import { Withdrawal } from "#api/contest";
import { count } from "../count";

const suffixes: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };
const ordinal = (n: number) => n + (suffixes[new Intl.PluralRules("en", { type: "ordinal" }).select(n)] ?? "th");

export const contests = {
  contests: {
    title: "Contests",
    untitled: (game: string): string => `${game} contest`,
    arena: "Arena",
    inBrief: (rank: number, points: number): string => `(${ordinal(rank)}, ${count(points, "pt")})`,
    news: {
      left: (games: number): string => `You have ${count(games, "game")} left.`,
      starts: "The next starts by itself, and its clock runs at once.",
      allPlayed: "You have played all your games.",
      place: (rank: number, entrants: number, points: string): string =>
        `${ordinal(rank)} of ${entrants}, with ${points} ${points === "1" ? "point" : "points"}`,
      soFar: (place: string): string => `So far you are ${place}. The others play on.`,
      missed: "You are paused, since you lost on time or without a move.",
      pressToReturn: "Press here to come back.",
      timeUp: "Time is up. The last games are being played.",
      over: "The contest is over.",
      stopped: "The contest was stopped early.",
      finished: (place: string): string => `You finished ${place}.`,
      noResult: "No game had ended, so it has no result.",
      out: {
        [Withdrawal.UNSPECIFIED]: "",
        [Withdrawal.LEFT]: "You have left the contest.",
        [Withdrawal.REMOVED]: "The organiser has removed you from the contest.",
        [Withdrawal.BANNED]: "A ban took you out of the contest.",
        [Withdrawal.NO_MOVES]: "You are out of the contest, after three games without a move.",
        [Withdrawal.NOT_STARTED]: "",
        [Withdrawal.DELETED]: "",
      },
      forfeits: "Your finished games stand, and you forfeit the rest.",
      pointsStand: "Your points stand.",
      noReturn: "You can follow it, but not enter again.",
    },
  },
};
