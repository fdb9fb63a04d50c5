// Follows the player's notifications, and tells of those that are not about the match on screen.
import type { CallOptions } from "@connectrpc/connect";
import { computed, effect, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { SeatKind, type Match } from "#api/match";
import { NotificationKind, type WatchNotificationsResponse } from "#api/notification_service";
import { api } from "../api/clients";
import { sleep } from "../api/connection";
import { follow } from "../api/follow";
import { token } from "../api/identity";
import { isLatestTab } from "../api/tabs";
import { t } from "../text/language";
import { describeOutcome } from "../text/match";
import { gameName, opponentName } from "../text/names";
import { dismiss, toast } from "../ui/Toasts";
import { address, navigate, paths } from "./router";

/** Rises whenever one of the player's matches changes. */
export const matchChanges = signal(0);

/** The player's invitations and unfinished matches, as last told. */
export const unfinished = signal<Match[]>([]);

/** The invitations that the player has yet to answer. */
export const invitations = computed(() => unfinished.value.filter(({ invited }) => invited));

/** How long to wait after the stream is refused, in milliseconds. */
const refusalPause = 10_000;

const opened = new Set<string>();

/** Returns the player's match in a contest, if one is under way. Each opens by itself once, since its clock runs at once. */
export function useContestMatch(contestId: string): Match | undefined {
  const match = unfinished.value.find((one) => contestId && one.contestId === contestId);
  const id = match?.id;
  useEffect(() => {
    if (!id || opened.has(id)) return;
    opened.add(id);
    navigate(paths.match(id));
  }, [id]);
  return match;
}

export function followNotifications(): void {
  effect(() => {
    unfinished.value = [];
    if (!token.value || !isLatestTab.value) return;
    const abort = new AbortController();
    void new Reader().run(abort.signal);
    return () => abort.abort();
  });
}

/** Picks the news out of a stream that repeats what still holds each time it opens. */
class Reader {
  private ready = false;
  private readonly told = new Set<string>();
  /** The matches that the stream has named since it last opened. */
  private readonly named = new Set<string>();

  async run(signal: AbortSignal): Promise<void> {
    const open = (options: CallOptions) => {
      this.named.clear();
      return api.notifications.watchNotifications({}, options);
    };
    const receive = (message: WatchNotificationsResponse) => {
      this.receive(message);
      return false;
    };
    // A refused token has the banner. Any other refusal is worth no message, since the lists still load.
    while (!signal.aborted) await follow(open, receive, signal).catch(() => sleep(refusalPause));
  }

  private receive({ kind, match }: WatchNotificationsResponse): void {
    matchChanges.value++;
    if (kind === NotificationKind.READY) {
      this.ready = true;
      unfinished.value = unfinished.value.filter(({ id }) => this.named.has(id));
    }
    if (!match) return;
    this.named.add(match.id);
    unfinished.value = unfinished.value.filter(({ id }) => id !== match.id).concat(kind === NotificationKind.ENDED ? [] : match);
    const news = `${match.id} ${kind} ${kind === NotificationKind.YOUR_TURN && match.moveCount}`;
    if (this.ready && !this.told.has(news)) tell(kind, match);
    this.told.add(news);
  }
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
