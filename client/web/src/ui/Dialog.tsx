import { signal } from "@preact/signals";
import type { ComponentChild, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { address } from "../shell/router";
import { t } from "../text/language";
import { Icon } from "./Icon";

interface Request {
  id: number;
  title: ComponentChild;
  content: JSX.Element;
  finish: (done: boolean) => void;
}

const current = signal<Request>();
let count = 0;

/** Shows a modal dialog. It resolves to true if the content calls `done`, and to false if it is closed or the screen changes. */
export function showDialog(
  title: ComponentChild,
  content: (done: () => void, cancel: () => void) => JSX.Element,
): Promise<boolean> {
  current.peek()?.finish(false);
  return new Promise((resolve) => {
    const id = count++;
    const finish = (done: boolean) => {
      if (current.peek()?.id === id) current.value = undefined;
      resolve(done);
    };
    current.value = {
      id,
      title,
      finish,
      content: content(
        () => finish(true),
        () => finish(false),
      ),
    };
  });
}

/** Asks before something that cannot be taken back. The signal withdraws the question. */
export function confirm(title: string, text: string, action: string, signal?: AbortSignal): Promise<boolean> {
  return showDialog(title, (done, cancel) => {
    signal?.addEventListener("abort", cancel);
    return (
      <>
        <p>{text}</p>
        <div class="row">
          <button onClick={cancel}>{t().common.cancel}</button>
          <button class="danger" onClick={done}>
            {action}
          </button>
        </div>
      </>
    );
  });
}

let path = location.pathname;
address.subscribe(({ pathname }) => {
  if (pathname !== path) current.peek()?.finish(false);
  path = pathname;
});

export function Dialog(): JSX.Element | null {
  return current.value ? <Modal key={current.value.id} {...current.value} /> : null;
}

function Modal({ title, content, finish }: Request) {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    const dialog = element.current;
    dialog?.showModal();
    return () => {
      dialog?.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);
  return (
    <dialog ref={element} aria-labelledby="dialog-title" onClose={() => finish(false)}>
      <h2 id="dialog-title">{title}</h2>
      {content}
      <button class="plain close" aria-label={t().common.close} onClick={() => finish(false)}>
        <Icon name="close" />
      </button>
    </dialog>
  );
}
