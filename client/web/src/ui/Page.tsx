import type { ComponentChildren, JSX } from "preact";
import { useEffect, useId } from "preact/hooks";
import { ErrorReason } from "#api/errors";
import { reasonOf } from "../api/errors";
import { current } from "../shell/news";
import { explain, t } from "../text/language";
import { Failed, Loading } from "./Loaded";

/** The title begins with ● while the player is awaited, on this screen or on another. */
export function useTitle(title: string, awaited = false): void {
  const mark = awaited || current.value.length > 0 ? "● " : "";
  useEffect(() => void (document.title = `${mark}${title} · gamesd`), [mark, title]);
}

export function Page({ title, narrow, children }: { title: string; narrow?: boolean; children: ComponentChildren }): JSX.Element {
  useTitle(title);
  return (
    <div class={narrow ? "stack narrow" : "stack"}>
      <h1 dir="auto">{title}</h1>
      {children}
    </div>
  );
}

export function Card({
  title,
  class: style = "",
  children,
}: {
  title: string;
  class?: string;
  children: ComponentChildren;
}): JSX.Element {
  const id = useId();
  return (
    <section class={`card ${style}`} aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      {children}
    </section>
  );
}

export function NotFound({ text }: { text: string }): JSX.Element {
  useTitle(t().errors.notFound);
  return (
    <div class="stack not-found">
      <div class="digits" aria-hidden>
        <span>4</span>
        <span />
        <span>4</span>
      </div>
      <h1>{t().errors.notFound}</h1>
      <p>{text}</p>
      <a class="button primary" href="/">
        {t().errors.goHome}
      </a>
    </div>
  );
}

const unknown = [ErrorReason.UNKNOWN_MATCH, ErrorReason.UNKNOWN_CONTEST, ErrorReason.UNKNOWN_PLAYER, ErrorReason.UNKNOWN_GAME];

/** Stands in for the screen of something that is loading, is unknown or could not be loaded. */
export function Pending({ title, error, reload }: { title: string; error?: unknown; reload: () => void }): JSX.Element {
  const reason = reasonOf(error);
  if (unknown.includes(reason)) return <NotFound text={explain(error)} />;
  if (reason === ErrorReason.INVALID_REQUEST || reason === ErrorReason.INVALID_NAME) return <NotFound text={t().errors.noPage} />;
  return <Page title={title}>{error === undefined ? <Loading /> : <Failed error={error} reload={reload} />}</Page>;
}
