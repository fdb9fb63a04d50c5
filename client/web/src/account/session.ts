// Registering, and signing in and out.
import { computed, signal } from "@preact/signals";
import { ErrorReason } from "#api/errors";
import { sleep } from "../api/connection";
import { isTokenRefused, reasonOf } from "../api/errors";
import { playerName, setSignIn, signedIn, type SignIn } from "../api/identity";
import { stored } from "../api/stored";
import { t } from "../text/language";
import { confirm } from "../ui/Dialog";
import { toast, toastError } from "../ui/Toasts";
import { describe, enrol, enter, enterWithPassword, find, leave, tokenKeys } from "./credentials";

/** The invite code of the link that led here, or the one that the player typed. */
export const inviteCode = stored("invite");

/** How many changes of the sign-in the screens are waiting for. */
const awaited = signal(0);

/** True while it is not known who the player is. Screens wait, so that none takes a player for a visitor. */
export const signingIn = computed(() => awaited.value > 0);

/** How long to wait after the server has found the player over a limit, in milliseconds. */
const limitPause = 1000;

const otherTabs = new BroadcastChannel("session");

let queue: Promise<unknown> = Promise.resolve();

/** Runs one change of the sign-in at a time, so that a late reply cannot put an older cookie back. */
function inTurn(change: () => Promise<unknown>): Promise<unknown> {
  const done = queue.then(change);
  queue = done.catch(() => {});
  return done;
}

function withScreensWaiting(change: Promise<unknown>): void {
  awaited.value++;
  void change.catch(toastError).finally(() => awaited.value--);
}

function announce(next: SignIn | undefined): void {
  setSignIn(next);
  dismissedRefusal.value = "";
  otherTabs.postMessage("");
}

/** The reason of a refusal that the player has read, and has chosen to move on from. */
export const dismissedRefusal = stored("dismissedRefusal");

/** Asks the server who this browser is. It returns any failure that leaves that unknown, or that a ban causes. */
async function resume(renewCookie = false): Promise<unknown> {
  try {
    const found = await find(renewCookie);
    if (found) dismissedRefusal.value = "";
    return setSignIn(found);
  } catch (error) {
    const reason = reasonOf(error);
    if (reason === ErrorReason.LIMIT_EXCEEDED) return sleep(limitPause).then(() => resume(renewCookie));
    if (isTokenRefused(error) || !signedIn.peek()) setSignIn(undefined, reason);
    return reason === ErrorReason.INVALID_TOKEN ? undefined : error;
  }
}

/** Is resume before a new sign-in. It fails if that could replace a token that may yet work, and be a player's only one. */
async function resumeOrFail(): Promise<void> {
  const error = await resume();
  if (error instanceof Error && dismissedRefusal.value !== String(reasonOf(error))) throw error;
}

/** Gets a visitor a sign-in, unless the browser has one, or turns out to. */
async function admit(obtain: () => Promise<SignIn | undefined>): Promise<void> {
  if (signedIn.peek()) return;
  await inTurn(async () => {
    await resumeOrFail();
    announce(signedIn.peek() ?? (await obtain()));
  });
}

export function register(name: string, code: string, signal: AbortSignal): Promise<void> {
  return admit(async () => {
    const [next, singleUseInvite] = await enrol(name, code, signal);
    inviteCode.value = singleUseInvite ? "" : code;
    return next;
  });
}

export async function signInWithPassword(name: string, password: string, signal: AbortSignal): Promise<void> {
  await admit(() => enterWithPassword(name, password, signal));
  toast(t().account.signedInAs(playerName.peek()));
}

/** Signs in with a token. If that would sign another player out, it asks first. */
export function signIn(secret: string, signal?: AbortSignal): Promise<unknown> {
  return inTurn(async () => {
    const name = (await describe(secret, false, signal))?.name ?? "";
    if (!signedIn.peek()) await resumeOrFail();
    const present = signedIn.peek();
    const { switchTitle, loseName, keepName, switchTo, signedInAs } = t().account;
    const warning = present?.hasPassword ? keepName : loseName;
    if (present && present.name !== name && !(await confirm(switchTitle(name), warning(present.name), switchTo(name)))) return;
    announce(await enter(secret, present));
    toast(signedInAs(name));
  });
}

/** Ends this browser's token, and no other. */
export function signOut(): void {
  endSession(leave);
}

/** Runs what ends the sign-in, and then tells the screens, which wait meanwhile, and the other tabs. */
export function endSession(end: (present?: SignIn) => Promise<void>, then?: () => void): void {
  withScreensWaiting(
    inTurn(async () => {
      await end(signedIn.peek());
      announce(undefined);
      then?.();
    }),
  );
}

/** Returns a link to a page for a friend, with the invite code if that is good for anyone. */
export function invitationLink(path: string): string {
  return location.origin + path + (inviteCode.value && `#${new URLSearchParams({ invite: inviteCode.value })}`);
}

/** Takes a token or an invite code out of the address, so that it is neither shared nor kept in the tab's history. */
function readFragment(): void {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const [secret, code] = [fragment.get("token"), fragment.get("invite")];
  if (secret === null && code === null) return;
  history.replaceState(null, "", location.pathname + location.search);
  // A player keeps the code that they know to be good for anyone.
  if (code) void queue.then(() => (secret || !signedIn.peek()) && (inviteCode.value = code));
  if (secret) withScreensWaiting(signIn(secret));
}

/** Brings the player's name, and whether they have a password, up to date in every tab. */
export async function refreshName(): Promise<void> {
  await inTurn(resume);
  otherTabs.postMessage("");
}

/** Finds out who the player is, and follows the address's fragment and the other tabs from then on. */
export function startSession(): void {
  withScreensWaiting(inTurn(() => resume(true)));
  readFragment();
  addEventListener("hashchange", readFragment);
  otherTabs.onmessage = () => void inTurn(resume);
  // Another tab's message may overtake what it has stored.
  addEventListener("storage", ({ key }) => key && tokenKeys.includes(key) && void inTurn(resume));
}
