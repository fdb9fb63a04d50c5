import type { ComponentChildren, JSX } from "preact";

/** A table that scrolls sideways, by keyboard too, where the screen is too narrow for it. */
export function Table({
  label,
  class: style,
  children,
}: {
  label: string;
  class?: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="table" role="group" aria-label={label} tabIndex={0}>
      <table class={style}>{children}</table>
    </div>
  );
}
