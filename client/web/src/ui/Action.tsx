import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { toastError } from "./Toasts";

export type Task = (signal: AbortSignal) => Promise<unknown>;

interface Runner {
  busy: boolean;
  run: (task: Task) => void;
  cancel: () => void;
}

/** Runs one task at a time, so that a double click does nothing twice. Leaving the screen cancels it. */
export function useTask(onError: (error: unknown) => void = toastError): Runner {
  const [busy, setBusy] = useState(false);
  const running = useRef<AbortController | undefined>(undefined);
  useEffect(() => () => running.current?.abort(), []);
  const finish = (task: AbortController | undefined) => {
    if (running.current !== task) return;
    running.current = undefined;
    setBusy(false);
  };
  return {
    busy,
    run(task) {
      if (running.current) return;
      const abort = (running.current = new AbortController());
      setBusy(true);
      task(abort.signal)
        .catch((error) => abort.signal.aborted || onError(error))
        .finally(() => finish(abort));
    },
    cancel() {
      running.current?.abort();
      finish(running.current);
    },
  };
}

interface Props {
  task: Task;
  class?: string;
  label?: string;
  /** Keeps the focus, which `disabled` would drop. */
  unavailable?: boolean;
  children: ComponentChildren;
}

/** A button that runs a task, and reports its failure. */
export function Action({ task, class: style, label, unavailable, children }: Props): JSX.Element {
  const { busy, run } = useTask();
  return (
    <button
      type="button"
      class={style}
      aria-label={label}
      aria-busy={busy}
      aria-disabled={unavailable}
      onClick={() => unavailable || run(task)}
    >
      {children}
    </button>
  );
}
