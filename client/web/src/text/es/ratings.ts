import type { ratings as english } from "../en/ratings";

export const ratings: typeof english = { leaders: { link: "Ranking" } };
