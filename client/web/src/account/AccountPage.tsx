import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { playerName } from "../api/identity";
import { paths } from "../shell/router";
import { t } from "../text/language";
import { confirm } from "../ui/Dialog";
import { Card, Page } from "../ui/Page";
import { Share } from "../ui/Share";
import { NameForm } from "./NameForm";
import { signInLink, signOut } from "./session";
import { SignInForm } from "./SignInForm";

export function AccountPage(): JSX.Element {
  const name = playerName.value;
  return (
    <Page title={name || t().account.signIn} narrow>
      {name ? <SignedIn name={name} /> : <SignedOut />}
    </Page>
  );
}

function SignedIn({ name }: { name: string }) {
  const [revealed, setRevealed] = useState(false);
  const leave = async () => {
    if (await confirm(t().account.signOutTitle, t().account.loseName(name), t().account.signOut)) signOut();
  };
  return (
    <>
      <p>
        <a href={paths.profile(name)}>{t().account.yourProfile}</a>
      </p>
      <Card title={t().account.otherDevice}>
        <p>{t().account.otherDeviceHelp}</p>
        <button aria-expanded={revealed} onClick={() => setRevealed(!revealed)}>
          {revealed ? t().account.hideLink : t().account.showLink}
        </button>
        {revealed && <Share url={signInLink()} label={t().account.signInLink} />}
      </Card>
      <Card title={t().account.signOut}>
        <p>{t().account.signOutHelp}</p>
        <button class="danger" onClick={() => void leave()}>
          {t().account.signOut}
        </button>
      </Card>
    </>
  );
}

function SignedOut() {
  return (
    <>
      <Card title={t().account.chooseName}>
        <NameForm label={t().common.continue} />
      </Card>
      <Card title={t().account.haveName}>
        <SignInForm />
      </Card>
    </>
  );
}
