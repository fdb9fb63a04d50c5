// Each of the player's matches in a contest opens by itself once, since its clock runs at once.
import { effect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Match } from "#api/match";
import { isLatestTab } from "../api/tabs";
import { unfinished } from "../shell/notifications";
import { navigate, paths } from "../shell/router";
import { arenaOf } from "./entered";

const opened = new Set<string>();

function open(id: string | undefined): void {
  if (!id || opened.has(id)) return;
  opened.add(id);
  navigate(paths.match(id));
}

/** Returns the player's match in a contest, if one is under way. */
export function matchIn(contestId: string): Match | undefined {
  return unfinished.value.find((one) => contestId && one.contestId === contestId);
}

/** For a contest's screens, which are the only ones that the matches of an all-play-all replace. */
export function useContestMatch(contestId: string): void {
  const id = matchIn(contestId)?.id;
  useEffect(() => open(id), [id]);
}

// An arena's replace any screen but a projector's, whose organiser may be playing on a phone.
effect(() => {
  const id = unfinished.value.find(arenaOf)?.id;
  if (isLatestTab.value && !document.fullscreenElement) open(id);
});
