import { useEffect } from "preact/hooks";
import type { Match } from "#api/match";
import { unfinished } from "../shell/notifications";
import { navigate, paths } from "../shell/router";

const opened = new Set<string>();

/** Returns the player's match in a contest, if one is under way. */
export function matchIn(contestId: string): Match | undefined {
  return unfinished.value.find((one) => contestId && one.contestId === contestId);
}

/** For a contest's screens. Each of the player's matches in it opens by itself once, since its clock runs at once. */
export function useContestMatch(contestId: string): void {
  const id = matchIn(contestId)?.id;
  useEffect(() => {
    if (!id || opened.has(id)) return;
    opened.add(id);
    navigate(paths.match(id));
  }, [id]);
}
