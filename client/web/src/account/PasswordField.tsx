import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Checkbox, Field } from "../ui/Form";
import { words } from "./words";

interface Props {
  label: string;
  help?: string;
  autocomplete: "new-password" | "current-password";
}

export function PasswordField({ label, help, autocomplete }: Props): JSX.Element {
  const [shown, setShown] = useState(false);
  return (
    <>
      <Field label={label} help={help}>
        <input
          name="password"
          {...(shown ? { type: "text" } : { type: "password" })}
          required
          autocomplete={autocomplete}
          autocapitalize="none"
          autocorrect="off"
          spellcheck={false}
        />
      </Field>
      <Checkbox name="" label={words().password.show} checked={shown} onChange={setShown} />
    </>
  );
}

/** Returns what was typed in a form's PasswordField. Unlike in other fields, spaces at its ends count. */
export function passwordOf(data: FormData): string {
  return data.get("password") as string;
}
