import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api } from "../api/clients";
import { session } from "../api/identity";
import { useLoad } from "../api/useLoad";
import { t } from "../text/language";
import { showDialog } from "../ui/Dialog";
import { Field, Form, textOf } from "../ui/Form";
import { onDemand } from "../ui/onDemand";
import { inviteCode, register } from "./session";

export const SignInForms = onDemand(async () => (await import("./SignInForms")).SignInForms);

interface Props {
  label: string;
  /** What follows once the visitor has a name. */
  then?: (signal: AbortSignal) => Promise<unknown> | void;
}

/** Has a visitor choose a name, or sign in with the one that they have. A player gets just the button. */
export function NameForm({ label, then, onSwitch }: Required<Props> & { onSwitch?: (returning: boolean) => void }): JSX.Element {
  const [returning, setReturning] = useState(false);
  const [name, setName] = useState("");
  const switchForms = () => {
    setReturning(!returning);
    onSwitch?.(!returning);
  };
  return (
    <div class="name-form">
      {returning ? <SignInForms name={name} then={then} /> : <RegisterForm label={label} then={then} onName={setName} />}
      {!session.value && (
        <button class="link" onClick={switchForms}>
          {returning ? t().account.chooseName : t().account.haveName}
        </button>
      )}
    </div>
  );
}

/** Asks a visitor for a new name, and for the invite code where the server has one. */
export function RegisterForm({ label, then, onName }: Props & { onName?: (name: string) => void }): JSX.Element {
  const needsCode = useLoad("server", (options) => api.server.getServer({}, options)).value?.inviteRequired;
  const submit = async (data: FormData, signal: AbortSignal) => {
    await register(textOf(data, "name"), textOf(data, "code") || inviteCode.value, signal);
    await then?.(signal);
  };
  return (
    <Form label={label} submit={submit}>
      {!session.value && (
        <Field label={t().account.name} help={t().account.nameHelp}>
          <input
            name="name"
            required
            autocomplete="nickname"
            autocapitalize="none"
            spellcheck={false}
            onInput={(event) => onName?.(event.currentTarget.value)}
          />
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
  const returning = signal(false);
  const Title = () => <>{returning.value ? t().account.signIn : t().account.chooseName}</>;
  return showDialog(<Title />, (done) => (
    <NameForm label={t().common.continue} then={done} onSwitch={(now) => (returning.value = now)} />
  ));
}
