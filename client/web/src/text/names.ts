// The names of games, seats and clocks, and numbers and times, in the page's language.
import { durationMs, type Duration } from "@bufbuild/protobuf/wkt";
import { SeatKind, type Match } from "#api/match";
import { hasView, type GameId } from "../games/views";
import type { Clock } from "../match/clocks";
import type { Dictionary } from "./en";
import { language, t } from "./language";

type GameText = Dictionary["games"][GameId];

/** Returns the page's words for a game. One without a view has only the server's tagline and rules. */
export function gameText(game: string): Pick<GameText, "name" | "howToMove"> & Partial<GameText> {
  return hasView(game) ? t().games[game] : { name: capitalise(game), howToMove: t().notation.howToMove };
}

export function capitalise(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

export function gameName(game: string): string {
  return gameText(game).name;
}

export function levelName(level: string): string {
  return t().levels[level] ?? level;
}

export function machineName(level: string): string {
  return t().common.machine(levelName(level));
}

/** Whether a name is the one that the API gives every deleted player. Nobody can register it, and it has no profile. */
export function isDeleted(name: string): boolean {
  return name === "(deleted)";
}

/** Returns a player's name as the page shows it. */
export function shownName(name: string): string {
  return isDeleted(name) ? t().account.deletedPlayer : name;
}

export function entrantName({ player, level }: { player: string; level: string }): string {
  return shownName(player) || machineName(level);
}

export function seatName({ seats }: Match, number: number): string {
  const seat = seats[number - 1];
  if (!seat || seat.kind === SeatKind.OPEN) return t().common.openSeat;
  const oneScreen = seats.length > 1 && seats.every(({ player }) => player && player === seat.player);
  return oneScreen ? t().common.player(number) : entrantName(seat);
}

/** Names whom the viewer plays, or is invited by. */
export function opponentName(match: Match): string {
  const other = match.seats.find(({ number, kind }) => !match.yourSeats.includes(number) && kind !== SeatKind.RESERVED);
  return other ? seatName(match, other.number) : "";
}

/** Says what kind of match it is, such as "Rated · 5+3". */
export function describeTerms(match: Match): string {
  const words = t().terms;
  return [
    match.rated && words.rated,
    match.puzzle && words.puzzle(levelName(match.puzzle.level)),
    match.retryOf && words.retry,
    match.komi && words.komiOf(match.komi),
    describeClock(match),
  ]
    .filter(Boolean)
    .join(" · ");
}

const units = { day: 86_400, hour: 3600, minute: 60, second: 1 };

const secondsOf = (duration?: Duration) => (duration ? durationMs(duration) / 1000 : 0);

/** Returns "" for no clock, and a bank as chess players write it: minutes, plus seconds a move. */
export function describeClock({ clock, bank }: Clock): string {
  if (bank) return `${formatNumber(secondsOf(bank.initial) / 60)}+${formatNumber(secondsOf(bank.increment))}`;
  if (!clock) return "";
  const [unit, length] = Object.entries(units).find(([, length]) => secondsOf(clock) % length === 0) ?? ["second", 1];
  return t().terms.perMove((secondsOf(clock) / length).toLocaleString(language.value, { style: "unit", unit }));
}

export function formatTimeLeft(ms: number): string {
  const total = Math.ceil(ms / 1000);
  const [hours, minutes, seconds] = [Math.floor(total / 3600), Math.floor(total / 60) % 60, total % 60];
  const pad = (n: number) => String(n).padStart(2, "0");
  if (hours >= 48) return `${Math.floor(hours / 24)} d`;
  return hours ? `${hours}:${pad(minutes)}:${pad(seconds)}` : `${minutes}:${pad(seconds)}`;
}

export function formatRating({ rating, provisional }: { rating: number; provisional: boolean }): string {
  return `${Math.round(rating)}${provisional ? "?" : ""}`;
}

export function formatNumber(value: number): string {
  return value.toLocaleString(language.value, { maximumFractionDigits: 2 });
}

export function formatDate(ms: number): string {
  return new Date(ms).toLocaleDateString(language.value, { dateStyle: "long" });
}

/** Returns the time of day for a moment of today, with the day before it for another, and the year too if that differs. */
export function formatTime(ms: number): string {
  const [then, now] = [new Date(ms), new Date()];
  return then.toLocaleString(language.value, {
    hour: "numeric",
    minute: "2-digit",
    ...(then.toDateString() !== now.toDateString() && { day: "numeric", month: "short" }),
    ...(then.getFullYear() !== now.getFullYear() && { year: "numeric" }),
  });
}

export function formatAge(ms: number): string {
  const seconds = (Date.now() - ms) / 1000;
  const [unit, length] = Object.entries(units).find(([, length]) => seconds >= length && length > 1) ?? ["second", Infinity];
  return new Intl.RelativeTimeFormat(language.value, { numeric: "auto" }).format(
    -Math.floor(seconds / length),
    unit as keyof typeof units,
  );
}
