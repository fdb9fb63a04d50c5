import { createClient, type Interceptor } from "@connectrpc/connect";
import { createConnectTransport } from "@connectrpc/connect-web";
import { AnalysisService } from "#api/analysis_service";
import { ContestService } from "#api/contest_service";
import { LearningService } from "#api/learning_service";
import { MatchService } from "#api/match_service";
import { NotificationService } from "#api/notification_service";
import { PairingService } from "#api/pairing_service";
import { PlayerService } from "#api/player_service";
import { RatingService } from "#api/rating_service";
import { RulesService } from "#api/rules_service";
import { ServerService } from "#api/server_service";
import { isTokenRefused, reasonOf } from "./errors";
import { refused, token } from "./identity";

/** Adds the player's token to a call that has none of its own, and notes when the server refuses it. */
const authenticate: Interceptor = (next) => async (request) => {
  const sent = token.peek();
  if (!sent || request.header.has("authorization")) return next(request);
  request.header.set("authorization", `Bearer ${sent}`);
  const note = (error: unknown): never => {
    if (isTokenRefused(error)) refused.value = { token: sent, reason: reasonOf(error) };
    throw error;
  };
  async function* watch<T>(messages: AsyncIterable<T>) {
    try {
      yield* messages;
    } catch (error) {
      note(error);
    }
  }
  const response = await next(request).catch(note);
  return response.stream ? { ...response, message: watch(response.message) } : response;
};

const transport = createConnectTransport({ baseUrl: location.origin, useBinaryFormat: true, interceptors: [authenticate] });

export const api = {
  analysis: createClient(AnalysisService, transport),
  contests: createClient(ContestService, transport),
  learning: createClient(LearningService, transport),
  matches: createClient(MatchService, transport),
  notifications: createClient(NotificationService, transport),
  pairing: createClient(PairingService, transport),
  players: createClient(PlayerService, transport),
  ratings: createClient(RatingService, transport),
  rules: createClient(RulesService, transport),
  server: createClient(ServerService, transport),
};
