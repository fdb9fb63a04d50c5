import type { CallOptions } from "@connectrpc/connect";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { retry, sleep } from "./connection";
import { isTransient } from "./errors";
import { session } from "./identity";

/** Something from the server. With neither a value nor an error, it is loading. */
export interface Loaded<T> {
  value?: T;
  error?: unknown;
  reload: () => void;
}

/** The least time between two loads of one thing, in milliseconds. */
const reloadInterval = 400;

/**
 * Loads what a key names. It loads again, keeping the value meanwhile, when `version` or the player changes,
 * and when the server is back after a failure.
 */
export function useLoad<T>(key: string, load: (options: CallOptions) => Promise<T>, version?: unknown): Loaded<T> {
  const [state, setState] = useState<{ key: string; value?: T; error?: unknown }>({ key });
  const latest = useRef({ load, reload: () => {} });
  latest.current.load = load;

  useEffect(() => {
    const abort = new AbortController();
    const { signal } = abort;
    let running = false;
    let wanted = false;
    const attempt = async (options: CallOptions) => {
      wanted = false;
      try {
        const value = await latest.current.load(options);
        if (!signal.aborted) setState({ key, value });
      } catch (error) {
        if (signal.aborted) return;
        setState((old) => ({ key, error, value: old.key === key && isTransient(error) ? old.value : undefined }));
        throw error;
      }
    };
    const reload = async () => {
      wanted = true;
      if (running) return;
      // The state has any error.
      for (running = true; wanted && !signal.aborted; await sleep(reloadInterval)) await retry(attempt, signal).catch(() => {});
      running = false;
    };
    latest.current.reload = () => void reload();
    return () => abort.abort();
  }, [key]);

  const player = session.value;
  useEffect(() => latest.current.reload(), [key, version, player]);

  return { ...(state.key === key ? state : {}), reload: () => latest.current.reload() };
}

/** A list from the server, with `more` unless it is all there. */
export interface Pages<T> extends Loaded<T[]> {
  more?: () => void;
}

/** Is useLoad for a list that comes in pages. */
export function usePages<T>(
  key: string,
  load: (pageToken: string, options: CallOptions) => Promise<[items: T[], nextPageToken: string]>,
  version?: unknown,
): Pages<T> {
  const [wanted, setWanted] = useState({ key, pages: 1 });
  const pages = wanted.key === key ? wanted.pages : 1;
  const loadAll = async (options: CallOptions) => {
    let [items, next] = await load("", options);
    for (let page = 1; page < pages && next; page++) {
      const [more, after] = await load(next, options);
      [items, next] = [items.concat(more), after];
    }
    return { items, next };
  };
  const bothVersions = useMemo(() => [version, pages], [version, pages]);
  const { value, error, reload } = useLoad(key, loadAll, bothVersions);
  return { value: value?.items, error, reload, more: value?.next ? () => setWanted({ key, pages: pages + 1 }) : undefined };
}
