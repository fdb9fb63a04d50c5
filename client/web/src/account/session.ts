// Registering, and signing in and out.
import { batch, signal } from "@preact/signals";
import { api } from "../api/clients";
import { retry } from "../api/connection";
import { isTokenRefused } from "../api/errors";
import { randomId, refused, savedName, savedToken, token } from "../api/identity";
import { stored } from "../api/stored";
import { t } from "../text/language";
import { confirm } from "../ui/Dialog";
import { toast, toastError } from "../ui/Toasts";

/** The token of a registration that has had no answer yet, so that a reload cannot lose the name. */
const pendingToken = stored("pendingToken");

/** The invite code of the link that led here, or the one that the player typed. */
export const inviteCode = stored("invite");

/** True while a link's token is being checked. Screens wait, since `gamecli web` answers no call without one. */
export const signingIn = signal(false);

function save(secret: string, name: string): void {
  batch(() => {
    savedName.value = name;
    savedToken.value = secret;
    pendingToken.value = "";
    refused.value = undefined;
  });
}

async function ownerOf(secret: string, signal?: AbortSignal): Promise<string> {
  const headers = { authorization: `Bearer ${secret.replace(/[^!-~]/g, "?")}` }; // fetch throws on other characters
  return (await retry((options) => api.players.getPlayer({}, { ...options, headers }), signal)).player?.name ?? "";
}

/** Is ownerOf, with "" for a token that is missing or that the server refuses. */
async function ownerIfAny(secret: string): Promise<string> {
  try {
    return secret && (await ownerOf(secret));
  } catch (error) {
    if (isTokenRefused(error)) return "";
    throw error;
  }
}

/** Signs in with the pending token, if its registration went through. */
async function recoverPending(): Promise<boolean> {
  const secret = pendingToken.value;
  const name = await ownerIfAny(secret);
  if (name) save(secret, name);
  return name !== "";
}

export async function register(name: string, code: string, signal: AbortSignal): Promise<void> {
  if (token.peek() || (await recoverPending())) return;
  const secret = (pendingToken.value ||= randomId());
  const reply = await retry((options) => api.players.register({ name, token: secret, inviteCode: code }, options), signal);
  inviteCode.value = reply.singleUseInvite ? "" : code;
  save(secret, reply.player?.name ?? name);
}

/** Signs in with a token. If that would drop another player's, it asks first. */
export async function signIn(secret: string, signal?: AbortSignal): Promise<void> {
  const name = await ownerOf(secret, signal);
  const present = secret === token.peek() ? name : await ownerIfAny(token.peek());
  if (
    present &&
    present !== name &&
    !(await confirm(t().account.switchTitle(name), t().account.loseName(present), t().account.switchTo(name)))
  )
    return;
  if (secret !== token.peek()) toast(t().account.signedInAs(name));
  save(secret, name);
}

export function signOut(): void {
  save("", "");
}

/** Returns the link that signs another device in. A browser never sends the fragment, so no log can hold it. */
export function signInLink(): string {
  return `${location.origin}/#${new URLSearchParams({ token: token.value, ...(inviteCode.value && { invite: inviteCode.value }) })}`;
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
  if (code && (secret || !token.peek())) inviteCode.value = code;
  if (!secret) return;
  signingIn.value = true;
  void signIn(secret)
    .catch(toastError)
    .finally(() => (signingIn.value = false));
}

/** Brings the player's name up to date. */
export async function refreshName(): Promise<void> {
  const saved = token.peek();
  const { player } = await retry((options) => api.players.getPlayer({}, options));
  if (player && token.peek() === saved) savedName.value = player.name;
}

/** Reads the address's fragment, now and when it changes, and brings the saved name up to date. */
export function startSession(): void {
  readFragment();
  addEventListener("hashchange", readFragment);
  // A refused token is reported by the banner, and nothing else here is worth a message.
  (token.peek() ? refreshName() : recoverPending()).catch(() => {});
}
