// Deleting the player, and finding out whether that was done when its reply is lost.
import { signal } from "@preact/signals";
import { ErrorReason } from "#api/errors";
import { api, plainPlayers } from "../api/clients";
import { retry } from "../api/connection";
import { reasonOf } from "../api/errors";
import { session, setSignIn } from "../api/identity";
import { forgetAllBut, stored } from "../api/stored";
import { toast } from "../ui/Toasts";
import { callAs, leave } from "./credentials";
import { dismissedRefusal, endSession } from "./session";
import { words } from "./words";

/** The keys of what belongs to the browser, whoever plays in it. */
const settings = ["language", "theme", "learnt", "muted"];

/** The name whose deletion has been asked for and not yet answered, so that a reload cannot leave it in doubt. */
const pendingName = stored("pendingDeletion");

/** True from a deletion until the player has left the screen that says so, or someone signs in. */
export const deleted = signal(false);
session.subscribe((now) => now && (deleted.value = false));

export function deleteAccount(name: string): void {
  let done = true;
  endSession(
    async (present) => {
      pendingName.value = name;
      try {
        await callAs(present?.token ?? "", (options) => plainPlayers.deletePlayer({ name }, options));
      } catch (error) {
        // A first try whose reply was lost has ended the token. So may something else have.
        if (reasonOf(error) !== ErrorReason.INVALID_TOKEN) throw error;
        done = await isGone(name);
      } finally {
        pendingName.value = "";
      }
      await leave();
    },
    () => (done ? forgetPlayer() : toast(words().deletion.notDone)),
  );
}

/** Finishes a deletion that a reload cut short. Only a visitor may call it. */
export async function resumeDeletion(): Promise<void> {
  const name = pendingName.value;
  if (name && (await isGone(name))) forgetPlayer();
  pendingName.value = "";
}

async function isGone(name: string): Promise<boolean> {
  setSignIn(undefined); // or the call would carry the ended token
  try {
    await retry((options) => api.ratings.getProfile({ name }, options));
    return false;
  } catch (error) {
    if (reasonOf(error) !== ErrorReason.UNKNOWN_PLAYER) throw error;
    return true;
  }
}

function forgetPlayer(): void {
  forgetAllBut(settings);
  // Only the reply clears the cookie. If that was lost, the server's refusal of the cookie is no news.
  dismissedRefusal.value = String(ErrorReason.INVALID_TOKEN);
  deleted.value = true;
  toast(words().deletion.done); // for a screen reader, and for whoever has gone to another screen
}
