// Each of the player's matches in a contest opens by itself once, since its clock runs at once.
import { effect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Match } from "#api/match";
import { isLatestTab } from "../api/tabs";
import { isOnTheClock } from "../match/onScreen";
import { unfinished } from "../shell/notifications";
import { address, navigate, paths } from "../shell/router";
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

/** Whether this is the projector of a match's arena, whose organiser may be playing on a phone. */
function isProjector(match: Match): boolean {
  return (
    !!arenaOf(match)?.youOrganise && address.value.pathname === paths.contest(match.contestId) && !!document.fullscreenElement
  );
}

// An arena's replace any other screen. Where they do not, the header tells of them.
effect(() => {
  const match = unfinished.value.find(arenaOf);
  if (match && isLatestTab.value && !isOnTheClock.value && !isProjector(match)) open(match.id);
});
