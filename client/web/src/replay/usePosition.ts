import { useEffect, useMemo, useState } from "preact/hooks";
import type { MatchPosition } from "#api/learning_service";
import type { Match } from "#api/match";
import { api } from "../api/clients";
import { retry } from "../api/connection";
import type { Loaded } from "../api/useLoad";

const pageSize = 50;

/** The most characters of notation to keep, which stands for the positions' memory. */
const cacheSize = 1_000_000;

/** Returns a finished match's position after so many moves. While that is being fetched, it returns the one before. */
export function usePosition(match: Match, number: number): Loaded<MatchPosition> {
  const matchId = match.id;
  const cache = useMemo(() => new Map<number, MatchPosition>(), []);
  const [state, setState] = useState<{ value?: MatchPosition; error?: unknown }>({});
  const [attempt, setAttempt] = useState(0);
  const cached = cache.get(number);
  useEffect(() => {
    if (cached) return setState({ value: cached });
    const abort = new AbortController();
    const fetchFrom = async (first: number) => {
      const request = { matchId, first, pageSize, includePreviews: true };
      const { positions } = await retry((options) => api.learning.listPositions(request, options), abort.signal);
      if (cache.size * (positions[0]?.position?.notation.length ?? 0) > cacheSize) cache.clear();
      for (const position of positions) cache.set(position.number, position);
      return cache.get(number);
    };
    // A page of large boards is short, and may stop before the one that is wanted.
    fetchFrom(number - (number % pageSize))
      .then((found) => found ?? fetchFrom(number))
      .then(
        (value) => setState({ value }),
        (error: unknown) => abort.signal.aborted || setState({ error }),
      );
    return () => abort.abort();
  }, [matchId, number, cached, cache, attempt]);
  return { ...(cached ? { value: cached } : state), reload: () => setAttempt(attempt + 1) };
}
