import { alak } from "./alak/view";
import { diamantes } from "./diamantes/view";
import { original2048, puzzle2048 } from "./g2048/view";
import type { GameView } from "./view";

const views = { "2048-random": original2048, diamantes, alak, "2048": puzzle2048 };

export type GameId = keyof typeof views;

/** The games in the order in which they are offered. */
export const gameIds: string[] = ["2048-random", "diamantes", "alak", "2048"];

/** Returns the view of a game of the server that served this page. */
export function viewOf(game: string): GameView {
  return views[game as GameId];
}
