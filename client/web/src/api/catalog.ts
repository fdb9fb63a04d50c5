import type { Game } from "#api/rules_service";
import { gameIds } from "../games/views";
import { api } from "./clients";
import { useLoad, type Loaded } from "./useLoad";

let known: Game[] | undefined;

/** Returns the server's games, with their levels and options, in the order of the first page. */
export function useGames(): Loaded<Game[]> {
  const loaded = useLoad("games", async (options) => {
    known ??= (await api.rules.listGames({}, options)).games.sort((a, b) => gameIds.indexOf(a.id) - gameIds.indexOf(b.id));
  });
  return { ...loaded, value: known };
}
