import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { DeviceKind } from "#api/player_service";
import { api } from "../api/clients";
import { retry } from "../api/connection";
import { isTokenRefused } from "../api/errors";
import { randomId, session, signedIn, type SignIn } from "../api/identity";
import { paths } from "../shell/router";
import { t } from "../text/language";
import { Action } from "../ui/Action";
import { confirm } from "../ui/Dialog";
import { Card, Page } from "../ui/Page";
import { Share } from "../ui/Share";
import { useTicks } from "../ui/useTicks";
import { describe } from "./credentials";
import { Devices } from "./Devices";
import { NameForm } from "./NameForm";
import { inviteCode, signOut } from "./session";
import { SignInForm } from "./SignInForm";

/** How often the page asks whether its sign-in link has been used, in milliseconds. */
const linkPollInterval = 3000;

export function AccountPage(): JSX.Element {
  const present = signedIn.value;
  return (
    <Page title={present?.name ?? t().account.signIn} narrow>
      {present ? <SignedIn key={session.value} {...present} /> : <SignedOut />}
    </Page>
  );
}

/** Returns the link that signs another device in. A browser never sends the fragment, so no log can hold it. */
function signInLink(token: string): string {
  return `${location.origin}/#${new URLSearchParams({ token, ...(inviteCode.value && { invite: inviteCode.value }) })}`;
}

async function addLink(signal: AbortSignal): Promise<string> {
  const token = randomId();
  await retry((options) => api.players.addDevice({ token, kind: DeviceKind.LINK }, options), signal);
  return token;
}

function SignedIn({ name, token, shared }: SignIn) {
  const [linkToken, setLinkToken] = useState("");
  const [revealed, setRevealed] = useState(false);
  const polls = useTicks(linkToken && !shared ? linkPollInterval : 0);
  useEffect(() => {
    if (!linkToken) return;
    describe(linkToken).catch((error: unknown) => {
      if (!isTokenRefused(error)) return;
      setLinkToken("");
      setRevealed(false);
    });
  }, [linkToken, polls]);
  // One link serves until it is used or revoked, so that showing it again leaves no more of them valid.
  const toggleLink = async (signal: AbortSignal) => {
    setLinkToken(linkToken || (shared ? token : await addLink(signal)));
    setRevealed(!revealed);
  };
  const leave = async () => {
    if (await confirm(t().account.signOutTitle, t().account.loseName(name), t().account.signOut)) signOut();
  };
  return (
    <>
      <p>
        <a href={paths.profile(name)}>{t().account.yourProfile}</a>
      </p>
      <Card title={t().account.otherDevice}>
        <p>
          {t().account.otherDeviceHelp} {!shared && t().account.linkWorksOnce}
        </p>
        <Action task={toggleLink}>{revealed ? t().account.hideLink : t().account.showLink}</Action>
        {revealed && <Share url={signInLink(linkToken)} label={t().account.signInLink} />}
      </Card>
      <Card title={t().account.signOut}>
        <p>{t().account.signOutHelp}</p>
        <button class="danger" onClick={() => void leave()}>
          {t().account.signOut}
        </button>
      </Card>
      {!shared && <Devices version={linkToken + polls} />}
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
