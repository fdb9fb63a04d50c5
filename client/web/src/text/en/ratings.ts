import { count } from "../count";

export const ratings = {
  leaders: {
    link: "Leaders",
    title: "Leaderboards",
    player: "Player",
    rating: "Rating",
    bestPoints: "Best score",
    matches: "Matches",
    empty: "Nobody has finished a rated match yet.",
    provisional: "Provisional ratings (?)",
    provisionalHelp:
      "These come last, however high, because they are still uncertain. About a dozen even matches, against at least three different opponents, settle one.",
    help: "Only rated matches count. The machines’ ratings are fixed.",
    soloHelp: "Only rated matches count.",
    play: "Play a rated match",
  },
  profile: {
    title: "Profile",
    since: (date: string): string => `Playing since ${date}`,
    invite: (game: string): string => `Invite to ${game}`,
    recent: "Recent rated matches",
    noMatches: "No rated matches yet.",
    ratingOf: (matches: number, provisional: boolean): string =>
      `after ${count(matches, "match", "matches")}${provisional ? ", and still provisional" : ""}`,
    bestOf: (matches: number): string => `points at best, in ${count(matches, "match", "matches")}`,
    chart: (low: number, high: number): string => `Chart of the rating, which has been between ${low} and ${high}`,
    highest: (rating: number): string => `Highest ${rating}`,
    lowest: (rating: number): string => `Lowest ${rating}`,
    results: (game: string): string => `Results in ${game}`,
    all: "In all",
    againstYou: "Against you",
  },
};
