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
import { session, setSignIn, signedIn } from "./identity";

/** Makes a call as the player or as a visitor, whichever the page shows, and notes when the server refuses the player. */
const authenticate: Interceptor = (next) => async (request) => {
  const [sent, token] = [session.peek(), signedIn.peek()?.token];
  if (token) request.header.set("authorization", `Bearer ${token}`);
  if (!sent) request.header.set("gamesd-visitor", "1");
  const note = (error: unknown): never => {
    if (sent && sent === session.peek() && isTokenRefused(error)) setSignIn(undefined, reasonOf(error));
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

const options = { baseUrl: location.origin, useBinaryFormat: true };
const transport = createConnectTransport({ ...options, interceptors: [authenticate] });

/** For signing in and out. Its calls have the cookie, unless they are given an authorization header. */
export const plainPlayers = createClient(PlayerService, createConnectTransport(options));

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
