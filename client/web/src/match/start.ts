import type { CallOptions } from "@connectrpc/connect";
import type { Match } from "#api/match";
import { ensureName } from "../account/NameForm";
import { api } from "../api/clients";
import { retry } from "../api/connection";
import { randomId } from "../api/identity";
import { ensureLearnt } from "../lessons/Lesson";
import { navigate, paths } from "../shell/router";

type Call = (requestId: string, options: CallOptions) => Promise<{ match?: Match }>;

/** Makes a call that returns a new match, and opens it. The request's id keeps a repeat from making two. */
export async function openMatch(call: Call, signal?: AbortSignal, timeoutMs?: number): Promise<void> {
  if (!(await ensureName())) return;
  const requestId = randomId();
  const { match } = await retry((options) => call(requestId, options), signal, timeoutMs);
  if (match) navigate(paths.match(match.id));
}

/** Is openMatch for a game that the player may not know yet. */
export async function startMatch(game: string, call: Call, signal: AbortSignal): Promise<void> {
  if (await ensureLearnt(game)) await openMatch(call, signal);
}

export function rematch(matchId: string, signal?: AbortSignal): Promise<void> {
  return openMatch((requestId, options) => api.pairing.rematch({ matchId, requestId }, options), signal);
}
