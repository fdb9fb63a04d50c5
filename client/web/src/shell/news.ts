// What the player needs to know of matches and contests other than the one on screen.
import { durationMs } from "@bufbuild/protobuf/wkt";
import { computed, effect, signal } from "@preact/signals";
import { MatchState, SeatKind, type Match } from "#api/match";
import { OutcomeReason } from "#api/position";
import { signedIn } from "../api/identity";
import { stored } from "../api/stored";
import { isLatestTab } from "../api/tabs";
import { arenaOf } from "../contests/entered";
import { contestNotices } from "../contests/notices";
import { t } from "../text/language";
import { describeDraw, describeOutcome, isDrawDeclined } from "../text/match";
import { gameName, opponentName } from "../text/names";
import { noticeLife, type Notice } from "./notice";
import { finished, timeOf, unfinished } from "./notifications";
import { address, paths } from "./router";

const isOnScreen = (path: string) => address.value.pathname.toLowerCase() === path.split("?")[0];

function hasOthers({ seats, yourSeats }: Match): boolean {
  return seats.some(({ number, player }) => player && !yourSeats.includes(number));
}

/** Whether a person or a clock waits for the player. */
export function waitsForYou(match: Match): boolean {
  return match.invited || (match.yourTurn && (hasOthers(match) || match.timeLeft !== undefined));
}

function noticeOfWait(match: Match): Notice {
  const words = t().notifications;
  const [game, opponent] = [gameName(match.game), opponentName(match)];
  const text = match.invited
    ? (match.rematchOf ? words.rematch : words.invited)(game, opponent)
    : `${words.yourTurn(game, opponent, match.timeLeft !== undefined)} ${describeDraw(match)}`.trim();
  return { key: `${match.id} ${match.sequence}`, text, path: paths.match(match.id) };
}

const timeLeftIn = ({ timeLeft }: Match) => (timeLeft ? durationMs(timeLeft) : Number.MAX_SAFE_INTEGER);

/** The matches that wait for the player, most urgent first. Each is news again once it changes. */
export const current = computed(() =>
  unfinished.value
    .filter((match) => waitsForYou(match) && !isOnScreen(paths.match(match.id)))
    .sort((a, b) => timeLeftIn(a) - timeLeftIn(b))
    .map(noticeOfWait),
);

/** Tells of a start, or of a declined draw, where the opponent is to move. */
function noticeOfProgress(match: Match): Notice | [] {
  const begun = match.moveCount === 0 && (hasOthers(match) || match.contestId);
  if (match.state !== MatchState.PLAYING || match.yourTurn || !(begun || isDrawDeclined(match))) return [];
  const text = `${describeDraw(match)} ${t().notifications.underWay(gameName(match.game), opponentName(match))}`.trim();
  return { key: `${match.id}/${match.yourSeats.join()} ${match.moveCount}`, text, path: paths.match(match.id) };
}

/** Whether a match may have ended without the player's knowing. */
function endedUnasked(match: Match): boolean {
  const reason = match.outcome?.reason;
  const ender = match.seats[match.endedBy - 1];
  if (Date.now() - timeOf(match) > noticeLife || match.yourSeats.includes(match.endedBy)) return false;
  if (match.yourSeats.length === 0) return ender?.kind === SeatKind.PLAYER; // a withdrawn invitation
  // A contest has notices of its own, and its games follow each other too quickly for one each.
  if (arenaOf(match)) return false;
  if (match.contestId) return reason === OutcomeReason.TIMED_OUT || (reason === OutcomeReason.RESIGNED && ender !== undefined);
  return reason === OutcomeReason.TIMED_OUT || (hasOthers(match) && (ender !== undefined || reason === OutcomeReason.ABANDONED));
}

function noticeOfEnd(match: Match): Notice {
  const { headline, detail } = describeOutcome(match);
  const text = t().notifications.ended(
    match.contestId ? t().notifications.contestGame : gameName(match.game),
    opponentName(match),
    headline,
    detail,
  );
  return { key: `${match.id}/${match.yourSeats.join()}`, text, path: paths.match(match.id) };
}

/** This browser's device, and the name that it was signed in with. */
const firstSignIn = stored("firstSignIn");
signedIn.subscribe((now) => {
  if (now && !firstSignIn.value.startsWith(`${now.deviceId} `)) firstSignIn.value = `${now.deviceId} ${now.name}`;
});

function noticeOfRename(): Notice[] {
  const [[deviceId, name], now] = [firstSignIn.value.split(" "), signedIn.value];
  // A shared token, as that of `gamecli web`, may be another player's by now.
  if (!now || now.shared || now.deviceId !== deviceId || now.name === name) return [];
  return [{ key: `${deviceId} ${now.name}`, text: t().notifications.renamed(now.name), path: "/account" }];
}

/** The keys of the notices that have been read in this browser, newest last. */
const read = stored("read");
const mostRead = 200;
const readKeys = computed(() => read.value.split("\n"));

const unread = computed(() =>
  [
    ...noticeOfRename(),
    ...unfinished.value.flatMap(noticeOfProgress),
    ...contestNotices.value,
    ...finished.value.filter(endedUnasked).map(noticeOfEnd),
  ].filter(({ key }) => !readKeys.value.includes(key)),
);

/** What has happened, and has yet to be read. */
export const past = computed(() => unread.value.filter(({ path }) => !isOnScreen(path)));

export function markRead(notices: { key: string }[]): void {
  const keys = new Set([...readKeys.peek(), ...notices.map(({ key }) => key)]);
  if (keys.size > readKeys.peek().length) read.value = [...keys].slice(-mostRead).join("\n");
}

// Only the tab that the player is looking at has shown them anything.
effect(() => void (isLatestTab.value && markRead(unread.value.filter(({ path }) => isOnScreen(path)))));

/** Whether the first page's list of all this is in view. */
export const listInView = signal(false);
