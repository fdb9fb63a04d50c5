import { useEffect, useState } from "preact/hooks";
import type { Contest } from "#api/contest";
import { Feed, type Snapshot } from "../match/feed";

/** How long a result stays on screen before anything takes its place, in milliseconds. */
const resultTime = 5000;

/** Follows the best-placed entrant's game to its end, and then the next such. `done` says that the result has had its time. */
export function useTopGame({ standings }: Contest): { shown?: Snapshot; done: boolean } {
  const [feed, setFeed] = useState<Feed>();
  const [seen, setSeen] = useState<Feed>();
  const done = feed === seen;
  const top = standings.find(({ matchId }) => matchId && matchId !== feed?.id)?.matchId;
  useEffect(() => void (done && top && setFeed(new Feed(top))), [done, top]);

  useEffect(() => {
    const abort = new AbortController();
    feed?.start(abort.signal);
    return () => abort.abort();
  }, [feed]);

  const shown = feed?.shown.value;
  const ended = !!shown?.match.outcome || feed?.error.value !== undefined;
  useEffect(() => {
    if (!ended) return;
    const timer = setTimeout(() => setSeen(feed), resultTime);
    return () => clearTimeout(timer);
  }, [feed, ended]);
  return { shown, done };
}
