// What the page loads only once it shows a contest.
export { AfterContestMatch } from "./AfterContestMatch";
export { ContestPage } from "./ContestPage";
export { ContestsPage } from "./ContestsPage";
