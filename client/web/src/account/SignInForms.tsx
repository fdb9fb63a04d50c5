import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { ErrorReason } from "#api/errors";
import { reasonOf } from "../api/errors";
import { session } from "../api/identity";
import { t } from "../text/language";
import { Field, Form, textOf } from "../ui/Form";
import { PasswordField, passwordOf } from "./PasswordField";
import { signIn, signInWithPassword } from "./session";
import { words } from "./words";
import "./account.css";

interface Props {
  /** The name that the visitor has typed so far. */
  name?: string;
  /** What the visitor was about to do, if these forms have taken the place of another. */
  then?: (signal: AbortSignal) => Promise<unknown> | void;
}

/** The forms that sign in: with a password, and with a link. */
export function SignInForms({ name, then }: Props): JSX.Element {
  const text = words().signIn;
  const element = useRef<HTMLDivElement>(null);
  const asked = then !== undefined;
  useEffect(() => {
    if (asked) element.current?.querySelector<HTMLElement>(name ? "[name=password]" : "input")?.focus();
  }, [asked, name]);
  const withPassword = async (data: FormData, signal: AbortSignal) => {
    await signInWithPassword(textOf(data, "username"), passwordOf(data), signal);
    await then?.(signal);
  };
  const withLink = async (data: FormData, signal: AbortSignal) => {
    const typed = textOf(data, "token");
    // Blank text must be a wrong token, since an empty one would stand for the cookie.
    await signIn(new URLSearchParams(typed.split("#")[1]).get("token") || typed || "?", signal);
    await then?.(signal);
  };
  const refusals: Partial<Record<ErrorReason, string>> = {
    [ErrorReason.LIMIT_EXCEEDED]: text.tooManyTries,
    [ErrorReason.NOT_ALLOWED]: text.onlyLinks,
  };
  return (
    <div ref={element} class="sign-in-forms">
      {/* Once there is a session, a refusal is that of what followed. */}
      <Form
        label={text.withPassword}
        submit={withPassword}
        explainError={(error) => (session.value ? undefined : refusals[reasonOf(error)])}
      >
        <Field label={text.name}>
          <input name="username" required defaultValue={name} autocomplete="username" autocapitalize="none" spellcheck={false} />
        </Field>
        <PasswordField label={words().password.title} autocomplete="current-password" />
      </Form>
      <details open={!asked}>
        <summary>{text.noPassword}</summary>
        <Form label={t().account.signIn} submit={withLink} buttonClass="">
          <p class="muted small">{text.whereLinksAre}</p>
          <Field label={text.linkOrToken}>
            <input name="token" required autocomplete="off" autocapitalize="none" spellcheck={false} />
          </Field>
        </Form>
      </details>
    </div>
  );
}
