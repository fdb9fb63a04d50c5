import type { JSX } from "preact";
import { showDialog } from "../ui/Dialog";
import { Field, Form, textOf } from "../ui/Form";
import { Card } from "../ui/Page";
import { deleteAccount } from "./deletion";
import { words } from "./words";

const folded = (name: string) => name.normalize().toLowerCase();

/** Says what a deletion does, and makes it once the player has typed their name. */
export function DeleteAccount({ name }: { name: string }): JSX.Element {
  const text = words().deletion;
  const ask = async () => {
    const confirmed = await showDialog(text.question(name), (done) => (
      <Form
        label={text.confirm}
        buttonClass="danger"
        submit={(data) =>
          folded(textOf(data, "confirmation")) === folded(name)
            ? Promise.resolve(done())
            : Promise.reject(new Error("another name"))
        }
        explainError={() => text.otherName(name)}
      >
        <p>{text.final}</p>
        <Field label={text.typeName(name)}>
          <input name="confirmation" required autocomplete="off" autocapitalize="none" spellcheck={false} />
        </Field>
      </Form>
    ));
    if (confirmed) deleteAccount(name);
  };
  return (
    <Card title={text.title}>
      <p>{text.goes}</p>
      <p>{text.stays}</p>
      <button class="danger" onClick={() => void ask()}>
        {text.begin}
      </button>
    </Card>
  );
}
