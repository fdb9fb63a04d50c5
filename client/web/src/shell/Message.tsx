import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import { offline } from "../api/connection";
import { t } from "../text/language";
import { Icon } from "../ui/Icon";
import { toasted } from "../ui/Toasts";
import { current, listInView, markRead, past } from "./news";
import "./message.css";

interface Shown {
  text: string;
  path?: string;
  /** How many notices are behind it. */
  more?: number;
  close?: () => void;
}

/** The keys of the current matches whose message has been closed. A reload tells of them again. */
const closed = signal<string[]>([]);

/** The one message that the header has room for. */
export const message = computed((): Shown | undefined => {
  if (offline.value) return { text: t().shell.offline };
  if (toasted.value) return { text: toasted.value, close: () => (toasted.value = "") };
  if (listInView.value) return undefined;
  const waiting = current.value.filter(({ key }) => !closed.value.includes(key));
  const [first, ...others] = [...waiting, ...past.value];
  if (!first) return undefined;
  const close = () => (waiting.length > 0 ? (closed.value = current.value.map(({ key }) => key)) : markRead([first]));
  return { ...first, more: others.length, close };
});

export function Message(): JSX.Element {
  const shown = message.value;
  return (
    <aside class="messages" aria-live="polite" aria-label={t().shell.messages}>
      {shown && (
        <div key={shown.text} class={offline.value ? "message offline" : "message"}>
          {shown.path ? <a href={shown.path}>{shown.text}</a> : <p>{shown.text}</p>}
          {Boolean(shown.more) && (
            <a class="more" href="/" aria-label={t().notifications.more(shown.more ?? 0)}>
              +{shown.more}
            </a>
          )}
          {shown.close && (
            <button class="plain" aria-label={t().common.close} onClick={shown.close}>
              <Icon name="close" />
            </button>
          )}
        </div>
      )}
    </aside>
  );
}
