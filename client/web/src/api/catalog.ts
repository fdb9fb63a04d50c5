import type { Game } from "#api/rules_service";
import { featured } from "../games/views";
import { api } from "./clients";
import { useLoad, type Loaded } from "./useLoad";

let known: Game[] | undefined;

function placeOf({ id }: Game): number {
  return [...featured, id].indexOf(id);
}

/** Returns the server's games, with their levels and options, in the order of the first page. */
export function useGames(): Loaded<Game[]> {
  const loaded = useLoad("games", async (options) => {
    known ??= (await api.rules.listGames({}, options)).games.sort((a, b) => placeOf(a) - placeOf(b));
  });
  return { ...loaded, value: known };
}
