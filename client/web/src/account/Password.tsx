import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ErrorReason } from "#api/errors";
import { api } from "../api/clients";
import { retry } from "../api/connection";
import { reasonOf } from "../api/errors";
import { Form } from "../ui/Form";
import { Card } from "../ui/Page";
import { PasswordField, passwordOf } from "./PasswordField";
import { refreshName } from "./session";
import { words } from "./words";

/** Sets or changes the player's password. */
export function Password({ name, isSet, onSaved }: { name: string; isSet: boolean; onSaved: () => void }): JSX.Element {
  const text = words().password;
  const [saves, setSaves] = useState(0);
  const [endedDevices, setEndedDevices] = useState<number>();
  const submit = async (data: FormData, signal: AbortSignal) => {
    setEndedDevices(undefined);
    const reply = await retry((options) => api.players.setPassword({ password: passwordOf(data) }, options), signal);
    await refreshName();
    setEndedDevices(reply.endedDevices);
    setSaves(saves + 1);
    onSaved();
  };
  return (
    <Card title={text.title}>
      <p>{isSet ? `${text.isSet} ${text.changeSignsOut}` : text.isNotSet}</p>
      {/* A password manager offers to keep a password when its form goes, and under the name that it finds there. */}
      <Form
        key={saves}
        label={isSet ? text.change : text.set}
        submit={submit}
        explainError={(error) => (reasonOf(error) === ErrorReason.LIMIT_EXCEEDED ? text.tooManyChanges : undefined)}
      >
        <input name="username" autocomplete="username" value={name} readOnly hidden />
        <PasswordField label={text.new} help={text.help} autocomplete="new-password" />
      </Form>
      <div role="status">
        {endedDevices !== undefined && (
          <p class="notice">
            {text.saved} {endedDevices > 0 && text.signedOut(endedDevices)}
          </p>
        )}
      </div>
    </Card>
  );
}
