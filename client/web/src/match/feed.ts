import { signal } from "@preact/signals";
import { MatchState, type Match, type MatchEvent } from "#api/match";
import type { WatchMatchResponse } from "#api/match_service";
import { api } from "../api/clients";
import { reopenStreams, follow } from "../api/follow";
import { viewOf } from "../games/views";

/** A match, and when the server said so, by performance.now(). */
export interface Snapshot {
  match: Match;
  time: number;
}

/** The most snapshots that wait to be shown; machines can move faster than anyone could watch. */
const backlog = 3;

/** How long the stream may lag behind the answer to an action before it is taken for dead, in milliseconds. */
const lagLimit = 2000;

/** Follows a match. Its stream is the one source of what the page shows. */
export class Feed {
  /** The newest that the server has told. */
  readonly latest = signal<Match>();
  /** What is on screen. It lags while moves that came together are shown one after another. */
  readonly shown = signal<Snapshot>();
  readonly error = signal<unknown>();

  /** The moves that have come since the latest match. */
  private passed = 0;
  private waiting: Snapshot[] = [];
  private pausing = false;

  constructor(readonly id: string) {}

  /** Follows the match until it ends or the signal is aborted. */
  start(signal: AbortSignal): void {
    this.error.value = undefined;
    follow(
      (options) => api.matches.watchMatch({ matchId: this.id, includeMatch: true, includePreviews: true }, options),
      (message) => {
        this.receive(message);
        return this.latest.peek()?.state === MatchState.OVER;
      },
      signal,
    ).catch((error: unknown) => (this.error.value = error));
  }

  /** Resolves once the stream has reached a sequence, or has failed. */
  reach(sequence: number, signal: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      const timer = setInterval(reopenStreams, lagLimit);
      const check = () => {
        if ((this.latest.peek()?.sequence ?? 0) < sequence && this.error.peek() === undefined && !signal.aborted) return;
        clearInterval(timer);
        signal.removeEventListener("abort", check);
        queueMicrotask(() => stops.forEach((stop) => stop()));
        resolve();
      };
      signal.addEventListener("abort", check);
      const stops = [this.latest.subscribe(check), this.error.subscribe(check)];
    });
  }

  private receive({ kind }: WatchMatchResponse): void {
    const match = kind.case === "match" ? kind.value : kind.value?.match;
    if (match) {
      [this.latest.value, this.passed] = [match, 0];
      this.show(match);
    } else if (kind.case === "event") this.showInPassing(kind.value);
  }

  /** Draws a move that came together with a later event. Its picture is never acted on, and the next match replaces it. */
  private showInPassing({ kind, position }: MatchEvent): void {
    const latest = this.latest.peek();
    if (!latest || kind.case !== "moved") return;
    const moveCount = latest.moveCount + ++this.passed;
    if (!position) return;
    const { seatToMove } = position;
    this.show({ ...latest, position, lastMove: kind.value, moveCount, seatToMove, yourTurn: false, timeLeft: undefined });
  }

  private show(match: Match): void {
    this.waiting = [...this.waiting, { match, time: performance.now() }].slice(-backlog);
    this.showNext();
  }

  private showNext(): void {
    const next = this.pausing ? undefined : this.waiting.shift();
    if (!next) return;
    const before = this.shown.peek()?.match;
    this.shown.value = next;
    // The pause is for seeing a move before its reply. It never delays a player who is to move.
    const pause = before && before.moveCount < next.match.moveCount && !next.match.yourTurn ? viewOf(before.game).moveTime : 0;
    if (!pause) return this.showNext();
    this.pausing = true;
    setTimeout(() => {
      this.pausing = false;
      this.showNext();
    }, pause);
  }
}
