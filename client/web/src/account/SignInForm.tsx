import type { JSX } from "preact";
import { t } from "../text/language";
import { Field, Form, textOf } from "../ui/Form";
import { signIn } from "./session";

/** Signs in a player who has a name already, and stays on the screen. */
export function SignInForm(): JSX.Element {
  const submit = (data: FormData, signal: AbortSignal) => {
    const text = textOf(data, "token");
    // Blank text must be a wrong token, since an empty one would stand for the cookie.
    return signIn(new URLSearchParams(text.split("#")[1]).get("token") || text || "?", signal);
  };
  return (
    <Form label={t().account.signIn} submit={submit}>
      <Field label={t().account.linkOrToken} help={t().account.linkOrTokenHelp}>
        <input name="token" type="password" required autocomplete="off" />
      </Field>
    </Form>
  );
}
