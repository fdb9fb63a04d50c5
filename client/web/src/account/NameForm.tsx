import type { JSX } from "preact";
import { api } from "../api/clients";
import { session } from "../api/identity";
import { useLoad } from "../api/useLoad";
import { t } from "../text/language";
import { showDialog } from "../ui/Dialog";
import { Field, Form, textOf } from "../ui/Form";
import { inviteCode, register } from "./session";

interface Props {
  label: string;
  /** What follows once the visitor has a name. */
  then?: (signal: AbortSignal) => Promise<unknown> | void;
}

/** Asks a visitor for a name, and for the invite code where the server has one. A player gets just the button. */
export function NameForm({ label, then }: Props): JSX.Element {
  const needsCode = useLoad("server", (options) => api.server.getServer({}, options)).value?.inviteRequired;
  const submit = async (data: FormData, signal: AbortSignal) => {
    await register(textOf(data, "name"), textOf(data, "code") || inviteCode.value, signal);
    await then?.(signal);
  };
  return (
    <Form label={label} submit={submit}>
      {!session.value && (
        <Field label={t().account.name} help={t().account.nameHelp}>
          <input name="name" required autocomplete="nickname" autocapitalize="none" spellcheck={false} />
        </Field>
      )}
      {!session.value && needsCode && (
        <Field label={t().account.inviteCode}>
          <input
            name="code"
            required
            defaultValue={inviteCode.value}
            autocomplete="off"
            autocapitalize="none"
            spellcheck={false}
          />
        </Field>
      )}
    </Form>
  );
}

/** Resolves to whether the visitor has a name, after asking for one if need be. */
export async function ensureName(): Promise<boolean> {
  if (session.peek()) return true;
  return showDialog(t().account.chooseName, (done) => (
    <>
      <NameForm label={t().common.continue} then={done} />
      <p class="muted small">
        <a href="/account">{t().account.haveName}</a>
      </p>
    </>
  ));
}
