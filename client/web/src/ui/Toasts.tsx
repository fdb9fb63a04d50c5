import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { address } from "../shell/router";
import { explain, t } from "../text/language";
import { Icon } from "./Icon";
import "./toasts.css";

interface Toast {
  key: string;
  text: string;
  path?: string;
}

const shown = signal<Toast[]>([]);
const most = 3;
const lifetime = 7000;

/** Shows a message. One with a path is a link, replaces the last with that path, and stays until it is used or closed. */
export function toast(text: string, path?: string): void {
  const added = { key: path ?? text, text, path };
  shown.value = [...shown.peek().filter(({ key }) => key !== added.key), added].slice(-most);
  if (!path) setTimeout(() => (shown.value = shown.value.filter((other) => other !== added)), lifetime);
}

export function toastError(error: unknown): void {
  toast(explain(error));
}

export function dismiss(key: string): void {
  shown.value = shown.peek().filter((other) => other.key !== key);
}

address.subscribe(({ pathname }) => dismiss(pathname));

export function Toasts(): JSX.Element {
  return (
    <aside class="toasts" aria-live="polite" aria-label={t().shell.messages}>
      {shown.value.map(({ key, text, path }) => (
        <div class="toast" key={key}>
          {path ? <a href={path}>{text}</a> : <span>{text}</span>}
          <button class="plain" aria-label={t().common.close} onClick={() => dismiss(key)}>
            <Icon name="close" />
          </button>
        </div>
      ))}
    </aside>
  );
}
