import type { CallOptions } from "@connectrpc/connect";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ErrorReason } from "#api/errors";
import { DeviceKind } from "#api/player_service";
import { api } from "../api/clients";
import { retry } from "../api/connection";
import { randomId, refusal, session, signedIn, type SignIn } from "../api/identity";
import { useLoad } from "../api/useLoad";
import { paths } from "../shell/router";
import { t } from "../text/language";
import { Action } from "../ui/Action";
import { confirm } from "../ui/Dialog";
import { Card, Page } from "../ui/Page";
import { Share } from "../ui/Share";
import { toastError } from "../ui/Toasts";
import { useTicks } from "../ui/useTicks";
import { DeleteAccount } from "./DeleteAccount";
import { deleted, resumeDeletion } from "./deletion";
import { Devices, isLink } from "./Devices";
import { RegisterForm } from "./NameForm";
import { Password } from "./Password";
import { inviteCode, signOut } from "./session";
import { SignInForms } from "./SignInForms";
import { words } from "./words";

/** How often the page asks whether its sign-in link has been used, in milliseconds. */
const linkPollInterval = 3000;

export function AccountPage(): JSX.Element {
  const present = signedIn.value;
  if (!present && deleted.value) return <Deleted />;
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

/** A sign-in link. One that holds a shared token is no device of its own. */
interface Link {
  token: string;
  deviceId?: string;
}

async function addLink(signal: AbortSignal): Promise<Link> {
  const token = randomId();
  const { device } = await retry((options) => api.players.addDevice({ token, kind: DeviceKind.LINK }, options), signal);
  return { token, deviceId: device?.id };
}

function SignedIn({ name, token, shared, hasPassword }: SignIn) {
  const text = words();
  const [link, setLink] = useState<Link>();
  const [revealed, setRevealed] = useState(false);
  const loadDevices = async (options: CallOptions) => {
    if (shared) return [];
    const { devices } = await api.players.listDevices({}, options);
    if (link && !devices.some((device) => device.id === link.deviceId && isLink(device))) {
      setLink(undefined);
      setRevealed(false);
    }
    return devices;
  };
  const polls = useTicks(link?.deviceId ? linkPollInterval : 0);
  const devices = useLoad("devices", loadDevices, `${link?.deviceId} ${polls}`);
  // One link serves until it is used or revoked, so that showing it again leaves no more of them valid.
  const toggleLink = async (signal: AbortSignal) => {
    setLink(link ?? (shared ? { token } : await addLink(signal)));
    setRevealed(!revealed);
  };
  const leave = async () => {
    if (hasPassword || (await confirm(text.signOutTitle, t().account.loseName(name), text.signOut))) signOut();
  };
  return (
    <>
      <p>
        <a href={paths.profile(name)}>{text.yourProfile}</a>
      </p>
      {!shared && <Password name={name} isSet={hasPassword} onSaved={devices.reload} />}
      <Card title={text.otherDevice}>
        <p>
          {text.otherDeviceHelp} {!shared && text.linkWorksOnce}
        </p>
        <Action task={toggleLink}>{revealed ? text.hideLink : text.showLink}</Action>
        {revealed && link && <Share url={signInLink(link.token)} label={text.signInLink} />}
      </Card>
      <Card title={text.signOut}>
        <p>{text.signOutHelp(hasPassword)}</p>
        <button class="danger" onClick={() => void leave()}>
          {text.signOut}
        </button>
      </Card>
      {!shared && <Devices data={devices} />}
      {!shared && <DeleteAccount name={name} />}
    </>
  );
}

function SignedOut() {
  useEffect(() => void resumeDeletion().catch(toastError), []);
  // Someone whose sign-in has ended has a name. The order then stays, so that nothing moves while they type.
  const [returning] = useState(refusal.peek() === ErrorReason.INVALID_TOKEN);
  const cards = [
    <Card title={t().account.chooseName}>
      <RegisterForm label={t().common.continue} />
    </Card>,
    <Card title={t().account.haveName}>
      <SignInForms />
    </Card>,
  ];
  return <>{returning ? cards.reverse() : cards}</>;
}

function Deleted() {
  const { done, doneHelp } = words().deletion;
  useEffect(() => () => void (deleted.value = false), []);
  return (
    <Page title={done} narrow>
      <p>{doneHelp}</p>
      <p>
        <a href="/">{t().errors.goHome}</a>
      </p>
    </Page>
  );
}
