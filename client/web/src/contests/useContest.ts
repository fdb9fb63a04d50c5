import { useEffect, useState } from "preact/hooks";
import { ContestState, type Contest, type ContestStanding } from "#api/contest";
import { api } from "../api/clients";
import { follow } from "../api/follow";
import { playerName, session } from "../api/identity";
import type { Loaded } from "../api/useLoad";
import { isDeleted } from "../text/names";
import { noteArena } from "./entered";
import { noteArrival } from "./timeLeft";

/** Follows a contest until it is over. */
export function useContest(contestId: string, maxCrosstableCells: number | undefined): Loaded<Contest> {
  const [state, setState] = useState<{ value?: Contest; error?: unknown }>({});
  const [attempt, setAttempt] = useState(0);
  const player = session.value;
  useEffect(() => {
    const abort = new AbortController();
    follow(
      (options) => api.contests.watchContest({ contestId, maxCrosstableCells }, options),
      ({ contest }) => {
        if (contest) noteArrival(contest);
        if (contest?.arena) noteArena(contest, yourStanding(contest));
        setState({ value: contest });
        return contest?.state === ContestState.OVER;
      },
      abort.signal,
    ).catch((error: unknown) => setState({ error }));
    return () => abort.abort();
  }, [contestId, maxCrosstableCells, player, attempt]);
  return { ...state, reload: () => setAttempt(attempt + 1) };
}

/** Returns the viewer's row of the standings. A judged contest's programs are no players, whatever their names. */
export function yourStanding({ judged, standings }: Contest): ContestStanding | undefined {
  return judged ? undefined : standings.find(({ player }) => player && player === playerName.value);
}

/** Returns what tells a row of the standings from the others. Deleted players all have one name. */
export function rowKey({ player, level }: ContestStanding, index: number): string | number {
  return isDeleted(player) ? index : player || level;
}
