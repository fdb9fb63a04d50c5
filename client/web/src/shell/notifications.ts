// Follows the player's notifications, and tells of those that are not about the match on screen.
import type { CallOptions } from "@connectrpc/connect";
import { computed, effect, signal } from "@preact/signals";
import { SeatKind, type Match } from "#api/match";
import { NotificationKind, type WatchNotificationsResponse } from "#api/notification_service";
import { api } from "../api/clients";
import { sleep } from "../api/connection";
import { follow } from "../api/follow";
import { session } from "../api/identity";
import { isLatestTab } from "../api/tabs";
import { t } from "../text/language";
import { describeOutcome } from "../text/match";
import { gameName, opponentName } from "../text/names";
import { dismiss, toast } from "../ui/Toasts";
import { address, paths } from "./router";

/** Rises whenever one of the player's matches changes. */
export const matchChanges = signal(0);

/** Rises whenever one of the player's contests starts or ends, or an entrant goes. */
export const contestChanges = signal(0);

/** The player's invitations and unfinished matches, as last told. */
export const unfinished = signal<Match[]>([]);

/** The invitations that the player has yet to answer. */
export const invitations = computed(() => unfinished.value.filter(({ invited }) => invited));

/** How long to wait after the stream is refused, in milliseconds. */
const refusalPause = 10_000;

export function followNotifications(): void {
  effect(() => {
    unfinished.value = [];
    if (!session.value || !isLatestTab.value) return;
    const abort = new AbortController();
    void read(abort.signal);
    return () => abort.abort();
  });
}

async function read(signal: AbortSignal): Promise<void> {
  let ready = false;
  /** What was known when the stream last opened. It opens by naming those that still hold. */
  let known: Match[] = [];
  const open = (options: CallOptions) => {
    known = unfinished.peek();
    return api.notifications.watchNotifications({}, options);
  };
  const receive = ({ kind, match }: WatchNotificationsResponse) => {
    matchChanges.value++;
    if (kind === NotificationKind.READY) {
      ready = true;
      unfinished.value = unfinished.value.filter((one) => !known.includes(one));
    } else if (match) {
      unfinished.value = unfinished.value
        .filter(({ id }) => id !== match.id)
        .concat(kind === NotificationKind.ENDED ? [] : match);
      if (ready && !known.some((before) => repeats(kind, match, before))) tell(kind, match);
    }
    return false;
  };
  // A refused token has the banner. Any other refusal is worth no message, since the lists still load.
  while (!signal.aborted) await follow(open, receive, signal).catch(() => sleep(refusalPause));
}

/** Whether a notification says nothing that an earlier one, of the match `before`, did not. */
function repeats(kind: NotificationKind, match: Match, before: Match): boolean {
  if (before.id !== match.id || before.state !== match.state) return false;
  return kind !== NotificationKind.YOUR_TURN || before.sequence === match.sequence;
}

function tell(kind: NotificationKind, match: Match): void {
  const path = paths.match(match.id);
  const withOthers = match.seats.some((seat) => seat.kind === SeatKind.PLAYER && !match.yourSeats.includes(seat.number));
  const onScreen = (id: string) => address.peek().pathname.toLowerCase() === paths.match(id);
  if (kind === NotificationKind.ENDED) {
    // A contest's next match may take the screen before this one's result has been seen.
    if (match.contestId) toast(t().notifications.ended(describeOutcome(match).headline, opponentName(match)));
    return dismiss(path);
  }
  if (onScreen(match.id) || (match.invited && onScreen(match.rematchOf)) || !(withOthers || match.contestId)) return;
  const { invited, started, yourTurn, contest } = t().notifications;
  const usual = kind === NotificationKind.INVITED ? invited : kind === NotificationKind.STARTED ? started : yourTurn;
  const sentence = match.contestId ? contest : usual;
  toast(sentence(gameName(match.game), opponentName(match)), path);
}
