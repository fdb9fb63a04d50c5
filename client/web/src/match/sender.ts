import type { MessageInitShape } from "@bufbuild/protobuf";
import { signal } from "@preact/signals";
import { ErrorReason } from "#api/errors";
import { MatchState, type ActionSchema, type Match } from "#api/match";
import type { Move } from "#api/position";
import { api } from "../api/clients";
import { callTimeout, retry, shortTimeout } from "../api/connection";
import { reasonOf } from "../api/errors";
import { viewOf } from "../games/views";
import { toastError } from "../ui/Toasts";
import type { Feed } from "./feed";

type ActionKind = NonNullable<MessageInitShape<typeof ActionSchema>["kind"]>;

/** How many moves one Act takes. */
const batchSize = 17;

/**
 * Sends a player's actions, one call at a time and in order. Each names the sequence that it follows,
 * so it can be repeated through any fault and is still done once.
 */
export class Sender {
  /** The move that is on its way, and the count of moves that it follows. */
  readonly pending = signal<{ move: Move; moveCount: number }>();

  private last: Promise<unknown> = Promise.resolve();
  /** The moves that the last queued call will take, for as long as more can join them. */
  private typedAhead?: Move[];

  constructor(
    private readonly feed: Feed,
    private readonly signal: AbortSignal,
  ) {}

  /** Makes a move. Those that come while a call is under way go together in the next. */
  move(move: Move): void {
    if (this.typedAhead) return void this.typedAhead.push(move);
    const moves = [move];
    this.enqueue(async () => {
      if (this.typedAhead === moves) this.typedAhead = undefined;
      while (moves.length > 0) await this.sendSome(moves);
    }).catch((error) => this.signal.aborted || reasonOf(error) === ErrorReason.MATCH_OVER || toastError(error));
    this.typedAhead = moves;
  }

  /** Does an action that is no move. */
  async act(kind: "undo" | "offerDraw" | "declineDraw" | "resign"): Promise<void> {
    await this.enqueue(async () => {
      const match = this.feed.latest.peek();
      // A resignation holds whatever the opponent has just played, and its repeat finds the match over.
      const unchecked = kind === "resign" && match?.state === MatchState.PLAYING;
      try {
        await this.send({ case: kind, value: {} }, unchecked ? 0 : (match?.sequence ?? 0));
      } catch (error) {
        if (reasonOf(error) !== ErrorReason.MATCH_OVER) throw error;
      }
    });
  }

  /** Runs a task once the actions before it are done. */
  enqueue<T>(task: () => Promise<T>): Promise<T> {
    this.typedAhead = undefined;
    const result = this.last.then(task);
    this.last = result.catch(() => {});
    return result;
  }

  /** Takes the first of the moves off the list, and sends it with some that follow. It drops one that cannot be made. */
  private async sendSome(moves: Move[]): Promise<void> {
    const match = this.feed.latest.peek();
    const move = moves.shift();
    if (!match || !move || !allows(match, move)) return;
    this.pending.value = { move, moveCount: match.moveCount };
    try {
      await this.send({ case: "move", value: move }, match.sequence, moves.splice(0, batchSize - 1));
    } finally {
      this.pending.value = undefined;
    }
  }

  private async send(kind: ActionKind, expectedSequence: number, laterMoves: Move[] = []): Promise<void> {
    const request = { matchId: this.feed.id, action: { kind, expectedSequence }, laterMoves };
    const timeout = this.feed.latest.peek()?.timeLeft ? shortTimeout : callTimeout;
    const { match } = await retry((options) => api.matches.act(request, options), this.signal, timeout);
    await this.feed.reach(match?.sequence ?? 0, this.signal);
  }
}

function allows({ game, position, yourTurn }: Match, move: Move): boolean {
  return yourTurn && position !== undefined && (viewOf(game).allows?.(position, move) ?? true);
}
