// What both programs do around the game: connect, sign in, take a seat, report.

import { randomUUID } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { type Client, ConnectError, createClient, type Interceptor } from "@connectrpc/connect";
import { createGrpcTransport } from "@connectrpc/connect-node";
import { MatchService } from "../gen/games/v1/match_service_pb.js";
import { PlayerService } from "../gen/games/v1/player_service_pb.js";
import { type Outcome, Result } from "../gen/games/v1/position_pb.js";

export type Matches = Client<typeof MatchService>;

const options = {
  server: { type: "string", default: "localhost:2048" },
  cert: { type: "string" },
  name: { type: "string", default: "typescript-bot" },
  "invite-code": { type: "string" },
  game: { type: "string", default: "diamantes" },
  vs: { type: "string" },
  seat: { type: "string", default: "1" },
  join: { type: "string" },
} as const;

/** Takes a seat as the command line asks, has play finish the match, and prints the result. */
export async function run(play: (matches: Matches, matchId: string) => Promise<Outcome | undefined>) {
  try {
    const args = parseArgs({ options }).values;
    // Registering with a token that is saved first is safe to do on every run.
    const token = keptToken(`${args.name}@${args.server}.token`.replace(/[^\p{L}\d@.-]/gu, "_"));
    const transport = connect(args.server, args.cert, token);
    await createClient(PlayerService, transport).register({ name: args.name, token, inviteCode: args["invite-code"] });

    const matches = createClient(MatchService, transport);
    const { match } = args.join
      ? await matches.joinMatch({ matchId: args.join })
      : await matches.createMatch({ game: args.game, opponent: args.vs, seat: Number(args.seat) });
    const { id, yourSeats } = match!;
    console.log(`match ${id}, seat ${yourSeats[0]}`);
    const result = (await play(matches, id))?.results[yourSeats[0] - 1];
    console.log(result ? `RESULT_${Result[result]}` : "no result");
  } catch (error) {
    console.error(reason(error) ? `${reason(error)}: ${ConnectError.from(error).rawMessage}` : String(error));
    if (!reason(error)) {
      console.error(`The flags are --${Object.keys(options).join(", --")}. If the server uses TLS, give --cert.`);
    }
    process.exit(1);
  }
}

/** Returns why the server refused, such as ILLEGAL_MOVE, or "" if it was not reached. */
export function reason(error: unknown): string {
  return ConnectError.from(error).metadata.get("gamesd-reason") ?? "";
}

function keptToken(file: string): string {
  if (!existsSync(file)) writeFileSync(file, randomUUID(), { mode: 0o600 });
  return readFileSync(file, "utf8").trim();
}

function connect(server: string, cert: string | undefined, token: string) {
  const authorize: Interceptor = (next) => (request) => {
    request.header.set("authorization", `Bearer ${token}`);
    return next(request);
  };
  return createGrpcTransport({
    baseUrl: `${cert ? "https" : "http"}://${server}`,
    nodeOptions: cert ? { ca: readFileSync(cert) } : {},
    interceptors: [authorize],
    pingIntervalMs: 15_000,
  });
}
