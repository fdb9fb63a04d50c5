import { alak } from "./alak/view";
import { diamantes } from "./diamantes/view";
import { original2048, puzzle2048 } from "./g2048/view";
import { notation } from "./notation/view";
import type { GameView } from "./view";

const views = { "2048-random": original2048, diamantes, alak, "2048": puzzle2048 };

/** A game that has a view of its own, and its words in the dictionaries. */
export type GameId = keyof typeof views;

/** The games that are offered first, in their order. */
export const featured: GameId[] = ["2048-random", "diamantes", "alak", "2048"];

export function hasView(game: string): game is GameId {
  return Object.hasOwn(views, game);
}

export function viewOf(game: string): GameView {
  return hasView(game) ? views[game] : notation;
}
