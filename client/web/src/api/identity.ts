import { computed, signal } from "@preact/signals";
import type { ErrorReason } from "#api/errors";
import { stored } from "./stored";

export const savedToken = stored("token");
export const savedName = stored("name");

/** A token that the server has refused. It stays saved, since a ban can be lifted. */
export const refused = signal<{ token: string; reason: ErrorReason }>();

/** The token that calls carry, or "" for a visitor who only watches. */
export const token = computed(() => (savedToken.value === refused.value?.token ? "" : savedToken.value));

/** Tells one sign-in from another; "" for such a visitor. */
export const session = token;

/** The player's name, or "" for such a visitor. */
export const playerName = computed(() => token.value && savedName.value);

/** Returns a secret, or a request's id. Unlike randomUUID, it works on plain HTTP. */
export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(20)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
