import { batch, computed, signal } from "@preact/signals";
import type { ErrorReason } from "#api/errors";

/** How this browser is signed in. */
export interface SignIn {
  deviceId: string;
  name: string;
  hasPassword: boolean;
  /** What calls carry, or "" if the cookie does it. */
  token: string;
  /** Whether the token is not this browser's alone. */
  shared?: boolean;
}

const present = signal<SignIn & { session: string }>();

/** Undefined for a visitor who only watches. */
export const signedIn = computed<SignIn | undefined>(() => present.value);

/** Tells one sign-in from another; "" for such a visitor. */
export const session = computed(() => present.value?.session ?? "");

/** The player's name, or "" for such a visitor. */
export const playerName = computed(() => present.value?.name ?? "");

/** Why the server refuses the browser's token, if it does. The token stays where it is, since a ban can be lifted. */
export const refusal = signal<ErrorReason>();

export function setSignIn(next: SignIn | undefined, refused?: ErrorReason): void {
  const before = present.peek();
  const same = before?.deviceId === next?.deviceId && before?.token === next?.token;
  batch(() => {
    present.value = next && { ...next, session: before && same ? before.session : randomId() };
    refusal.value = refused;
  });
}

/** Returns a secret, or a request's id. Unlike randomUUID, it works on plain HTTP. */
export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(20)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
