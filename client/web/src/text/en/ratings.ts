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
    help: "Only rated matches count. A rating with ? is provisional: it needs more matches, against at least three different opponents. The machines’ are fixed.",
    soloHelp: "Only rated matches count.",
    play: "Play one",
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
