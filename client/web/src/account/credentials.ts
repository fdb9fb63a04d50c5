// Where this browser keeps its token: in the server's cookie if it can, and otherwise in localStorage.
import type { CallOptions } from "@connectrpc/connect";
import { ErrorReason } from "#api/errors";
import { api, plainPlayers } from "../api/clients";
import { retry } from "../api/connection";
import { isTokenRefused, reasonOf } from "../api/errors";
import { randomId, type SignIn } from "../api/identity";
import { stored } from "../api/stored";

/** The token of a registration or a new device that is under way, so that a reload cannot lose the name. */
const pendingToken = stored("pendingToken");

/** This browser's own token, where the cookie does not work. */
const deviceToken = stored("deviceToken");

/** A token that others may hold too: one that an earlier release kept, or that of `gamecli web`, which adds no devices. */
const sharedToken = stored("token");

/** The keys of localStorage on which `find` depends, once a sign-in is complete. */
export const tokenKeys = ["deviceToken", "token"];

/** Makes a call with a token, or with the cookie for "". */
export function callAs<T>(token: string, call: (options: CallOptions) => Promise<T>, signal?: AbortSignal): Promise<T> {
  // fetch throws on other characters.
  const headers = token ? { authorization: `Bearer ${token.replace(/[^!-~]/g, "?")}` } : undefined;
  return retry((options) => call({ ...options, headers }), signal);
}

/** Returns the sign-in that a token, or the cookie for "", stands for. There is none without a cookie. */
export async function describe(token: string, setCookie = false, signal?: AbortSignal): Promise<SignIn | undefined> {
  const reply = await callAs(token, (options) => plainPlayers.getDevice({ setCookie }, options), signal);
  return reply.device && { deviceId: reply.device.id, name: reply.player?.name ?? "", hasPassword: reply.hasPassword, token };
}

function unlessRefused(error: unknown): undefined {
  if (!isTokenRefused(error)) throw error;
}

const works = async (token: string) => !!token && !!(await describe(token).catch(unlessRefused));

/** Moves this browser's own token into the cookie. The other tokens go only once that is seen to work. */
async function keep(token: string): Promise<SignIn | undefined> {
  const held = await describe(token, true);
  const cookie = await describe("").catch(() => undefined);
  const kept = cookie?.deviceId === held?.deviceId;
  deviceToken.value = kept ? "" : token;
  if (kept) sharedToken.value = "";
  pendingToken.value = "";
  return kept ? cookie : held;
}

/** Names the browser and its system, in no language. The first that fits counts, since each poses as the later ones too. */
function label(): string {
  const first = (...names: string[]) =>
    names.map((name) => name.split("=")).find(([pattern]) => new RegExp(pattern!).test(navigator.userAgent));
  const browser = first("Edg=Edge", "OPR=Opera", "Samsung", "Firefox|FxiOS=Firefox", "Chrome|CriOS=Chrome", "Safari", "=Web");
  const system = first("iPhone", "iPad", "Android", "CrOS=ChromeOS", "Windows", "Mac", "Linux");
  return [browser, system].flatMap((found) => found?.at(-1) ?? []).join(", ");
}

/** Gets this browser a token of its own by means of another. It returns "" from a server that adds no devices. */
async function addDevice(secret: string): Promise<string> {
  const token = (pendingToken.value ||= randomId());
  try {
    await callAs(secret, (options) => plainPlayers.addDevice({ token, label: label() }, options));
  } catch (error) {
    if (reasonOf(error) === ErrorReason.NOT_ALLOWED) return (pendingToken.value = "");
    // A first try whose reply was lost has used the link up.
    if (!(await works(token))) throw error;
  }
  return token;
}

/** Returns how this browser is signed in, and finishes whatever a reload cut short. It fails if the server refuses that. */
export async function find(renewCookie: boolean): Promise<SignIn | undefined> {
  const [pending, own, shared] = [pendingToken.value, deviceToken.value, sharedToken.value];
  if (await works(pending)) return keep(pending);
  if (own) return keep(own);
  if (!shared) return describe("", renewCookie);

  const cookie = await describe("", renewCookie).catch(() => undefined);
  const held = await describe(shared).catch((error: unknown) => {
    if (cookie) return undefined;
    throw error;
  });
  if (cookie && (!held || held.name === cookie.name)) {
    if (held) sharedToken.value = "";
    return cookie;
  }
  // Another port of the same server may have given the cookie to another player, whose only token it may be.
  const token = cookie ? "" : await addDevice(shared).catch(() => "");
  return token ? keep(token) : held && { ...held, shared: true };
}

/** Registers a name. It also says whether the invite code was good for this player alone. */
export async function enrol(name: string, inviteCode: string, signal: AbortSignal): Promise<[SignIn | undefined, boolean]> {
  const request = { name, inviteCode, token: (pendingToken.value ||= randomId()), deviceLabel: label() };
  const { singleUseInvite } = await callAs(request.token, (options) => plainPlayers.register(request, options), signal);
  sharedToken.value = "";
  return [await keep(request.token), singleUseInvite];
}

/** Signs a visitor in with a name and its password. */
export async function enterWithPassword(name: string, password: string, signal: AbortSignal): Promise<SignIn | undefined> {
  const request = { name, password, token: (pendingToken.value ||= randomId()), deviceLabel: label() };
  await retry((options) => api.players.signIn(request, options), signal);
  sharedToken.value = "";
  return keep(request.token);
}

/** Signs in by means of a token, in place of the present sign-in. */
export async function enter(secret: string, present?: SignIn): Promise<SignIn | undefined> {
  const token = await addDevice(secret);
  await leave(present);
  if (token) return keep(token);
  const held = await describe((sharedToken.value = secret));
  return held && { ...held, shared: true };
}

/** Forgets this browser's tokens, and ends the one that is in use unless others share it. */
export async function leave(present?: SignIn): Promise<void> {
  if (present && !present.shared) {
    const { token, deviceId } = present;
    await callAs(token, (options) => plainPlayers.removeDevice({ deviceId }, options)).catch(unlessRefused);
  }
  deviceToken.value = sharedToken.value = "";
}
