import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { explain } from "../text/language";
import { useTask } from "./Action";

interface FormProps {
  label: string;
  submit: (data: FormData, signal: AbortSignal) => Promise<unknown>;
  /** Words a refusal whose reason means more in this form than it does in general. */
  explainError?: (error: unknown) => string | undefined;
  /** The class of its button. */
  buttonClass?: string;
  children: ComponentChildren;
}

/** A form with its button. A refusal is shown in place, and what was typed stays. */
export function Form({ label, submit, explainError, buttonClass = "primary", children }: FormProps): JSX.Element {
  const [error, setError] = useState<unknown>(undefined);
  const { busy, run } = useTask(setError);
  return (
    <form
      method="post"
      onSubmit={(event) => {
        event.preventDefault();
        const form = event.currentTarget;
        setError(undefined);
        // A browser takes spaces for an answer, which only in a password they are.
        for (const input of form.querySelectorAll("input"))
          if (input.required && input.name !== "password" && !input.value.trim()) input.value = "";
        if (!form.reportValidity()) return;
        const data = new FormData(form);
        run((signal) => submit(data, signal));
      }}
    >
      {children}
      {error !== undefined && (
        <p role="alert" class="error">
          {explainError?.(error) ?? explain(error)}
        </p>
      )}
      <button class={buttonClass} aria-busy={busy}>
        {label}
      </button>
    </form>
  );
}

export function textOf(data: FormData, name: string): string {
  const value = data.get(name);
  return typeof value === "string" ? value.trim() : "";
}

export function Field({ label, help, children }: { label: string; help?: string; children: ComponentChildren }): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      {children}
      {help && <small>{help}</small>}
    </label>
  );
}

interface ChoiceProps {
  legend: string;
  name: string;
  options: [value: string, label: string][];
  value: string;
  onChange: (value: string) => void;
  hideLegend?: boolean;
}

/** Radio buttons that look like a row of tabs. */
export function Choice({ legend, name, options, value, onChange, hideLegend }: ChoiceProps): JSX.Element {
  return (
    <fieldset class="choice">
      <legend class={hideLegend ? "visually-hidden" : undefined}>{legend}</legend>
      {options.map(([option, label]) => (
        <label key={option}>
          <input type="radio" name={name} value={option} checked={option === value} onChange={() => onChange(option)} />
          <span>{label}</span>
        </label>
      ))}
    </fieldset>
  );
}

interface CheckboxProps {
  name: string;
  label: string;
  value?: string;
  help?: string;
  checked?: boolean;
  onChange?: (checked: boolean) => void;
}

export function Checkbox({ name, label, value = "on", help, checked, onChange }: CheckboxProps): JSX.Element {
  return (
    <label class="checkbox">
      <input
        type="checkbox"
        name={name}
        value={value}
        checked={checked}
        onChange={(event) => onChange?.(event.currentTarget.checked)}
      />
      <span>
        {label}
        {help && <small>{help}</small>}
      </span>
    </label>
  );
}
