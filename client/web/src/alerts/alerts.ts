// Alerts a player who is not looking. The tab that keeps the stream of notifications does it for all.
import { durationMs } from "@bufbuild/protobuf/wkt";
import { effect } from "@preact/signals";
import { MatchState, type Match } from "#api/match";
import { lastOffline } from "../api/connection";
import { stored } from "../api/stored";
import { isLatestTab } from "../api/tabs";
import { lowTime } from "../match/clocks";
import { unfinished } from "../shell/notifications";
import { navigate } from "../shell/router";
import { signalCue, type Cue } from "./sound";

/** The keys of the latest alerts, so that neither a reload nor another tab repeats one. */
const given = stored("alerts");
const mostGiven = 200;

function alertOnce(key: string, cue: Cue, match: Match): void {
  const keys = given.value.split(" ");
  if (keys.includes(key)) return;
  given.value = [...keys, key].slice(-mostGiven).join(" ");
  signalCue(cue);
  if (document.hidden && window.Notification?.permission === "granted")
    import("./notify").then(({ notifyOf }) => notifyOf(cue, match)).catch(() => {}); // the header still has the news
}

/** Whether a match has just begun, and not simply at the player's own press. */
function hasJustBegun({ state, moveCount, contestId, seats, yourSeats }: Match): boolean {
  const awaited = contestId || seats.filter(({ player }) => player).length > yourSeats.length;
  return state === MatchState.PLAYING && moveCount < seats.length && Boolean(awaited);
}

/** When this tab heard of each state of a match, by performance.now(). */
const heard = new WeakMap<Match, number>();

/** A longer delay would overflow setTimeout, and end at once. */
const longestDelay = 2 ** 31 - 1;

/** Returns the timers of a match's alerts. */
function schedule(match: Match): ReturnType<typeof setTimeout>[] {
  const { id, moveCount, yourTurn, timeLeft } = match;
  const since = heard.get(match) ?? performance.now();
  heard.set(match, since);
  const timers = hasJustBegun(match) ? [setTimeout(() => alertOnce(id, "start", match))] : [];
  if (yourTurn && timeLeft && since > lastOffline.value) {
    const delay = Math.min(since + durationMs(timeLeft) - lowTime(match) - performance.now(), longestDelay);
    timers.push(setTimeout(() => alertOnce(`${id}/${moveCount}`, "lowClock", match), delay));
  }
  return timers;
}

export function startAlerts(): void {
  effect(() => {
    const timers = isLatestTab.value ? unfinished.value.flatMap(schedule) : [];
    return () => timers.forEach(clearTimeout);
  });
  // worker.ts sends the path of a notification that was pressed.
  navigator.serviceWorker?.addEventListener("message", ({ data: path }: MessageEvent<string>) => navigate(path));
}
