import { useEffect, useMemo, useState } from "preact/hooks";
import type { ReviewMatchResponse } from "#api/analysis_service";
import type { Match } from "#api/match";
import { api } from "../api/clients";
import { retry } from "../api/connection";
import { mayStream } from "../api/tabs";
import type { Loaded } from "../api/useLoad";

/** Returns the judgements of a match's moves, in order, as far as they have come. It pauses while the tab may not stream. */
export function useReview({ id: matchId, moveCount }: Match, available: boolean): Loaded<ReviewMatchResponse[]> {
  const moves = useMemo((): ReviewMatchResponse[] => [], []);
  const [state, setState] = useState<{ value?: ReviewMatchResponse[]; error?: unknown }>({});
  const [attempt, setAttempt] = useState(0);
  const wanted = available && mayStream.value && state.value?.length !== moveCount;
  useEffect(() => {
    if (!wanted) return;
    const abort = new AbortController();
    // A long match sends hundreds a second, so they are shown in batches.
    const show = () => setState((old) => (moves.length > (old.value?.length ?? 0) ? { value: [...moves] } : old));
    const timer = setInterval(show, 200);
    setState(({ value }) => ({ value }));
    retry(
      async (options) => {
        for await (const move of api.analysis.reviewMatch({ matchId }, options)) moves[move.number - 1] = move;
      },
      abort.signal,
      0,
    )
      .then(show, (error: unknown) => abort.signal.aborted || setState({ error }))
      .finally(() => clearInterval(timer));
    return () => abort.abort();
  }, [matchId, moves, wanted, attempt]);
  return { ...state, reload: () => setAttempt(attempt + 1) };
}
