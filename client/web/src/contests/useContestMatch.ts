import { useEffect } from "preact/hooks";
import type { Match } from "#api/match";
import { unfinished } from "../shell/notifications";
import { navigate, paths } from "../shell/router";

const opened = new Set<string>();

/** Returns the player's match in a contest, if one is under way. Each opens by itself once, since its clock runs at once. */
export function useContestMatch(contestId: string): Match | undefined {
  const match = unfinished.value.find((one) => contestId && one.contestId === contestId);
  const id = match?.id;
  useEffect(() => {
    if (!id || opened.has(id)) return;
    opened.add(id);
    navigate(paths.match(id));
  }, [id]);
  return match;
}
