import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "../text/language";
import { Action } from "../ui/Action";

const permission = signal(isSecureContext ? window.Notification?.permission : undefined);

async function ask(): Promise<void> {
  permission.value = await Notification.requestPermission(); // before any other wait, which would use up the press
  await (await import("./notify")).confirmPermission(permission.value);
}

/** For a player who waits for a game. It is there only while the browser has yet to be asked. */
export function NotifyButton(): JSX.Element | null {
  return permission.value === "default" ? <Action task={ask}>{t().shell.notify}</Action> : null;
}
