// Real gamesd and gamecli processes, from the bin/ that `make test-web` builds.
import { execFile, spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { createClient, type Client } from "@connectrpc/connect";
import { createConnectTransport } from "@connectrpc/connect-web";
import { AnalysisService } from "#api/analysis_service";
import { ContestService } from "#api/contest_service";
import { LearningService } from "#api/learning_service";
import { MatchState, type Match } from "#api/match";
import { MatchService } from "#api/match_service";
import { PlayerService } from "#api/player_service";

export const program = (name: string) => join(import.meta.dirname, "../../../../bin", name);

/** Resolves to the first match of a pattern in what a process writes. */
export function awaitOutput(child: ChildProcess, pattern: RegExp): Promise<string> {
  return new Promise((resolve, reject) => {
    let output = "";
    const read = (chunk: Buffer) => {
      const found = pattern.exec((output += chunk.toString()));
      if (found) resolve(found[0]);
    };
    child.stdout?.on("data", read);
    child.stderr?.on("data", read);
    child.on("error", reject).on("exit", () => reject(new Error(`it exited after writing: ${output}`)));
  });
}

/** A player, or with no token a watcher, who calls the API directly. */
export class Player {
  readonly matches: Client<typeof MatchService>;
  readonly contests: Client<typeof ContestService>;
  readonly analysis: Client<typeof AnalysisService>;
  readonly learning: Client<typeof LearningService>;
  readonly players: Client<typeof PlayerService>;

  constructor(
    baseUrl: string,
    readonly name = "",
    readonly token = "",
  ) {
    const transport = createConnectTransport({
      baseUrl,
      interceptors: [
        (next) => (request) => {
          if (token) request.header.set("authorization", `Bearer ${token}`);
          request.header.set("connection", "close"); // a restart would leave a kept connection dead
          return next(request);
        },
      ],
    });
    this.matches = createClient(MatchService, transport);
    this.contests = createClient(ContestService, transport);
    this.analysis = createClient(AnalysisService, transport);
    this.learning = createClient(LearningService, transport);
    this.players = createClient(PlayerService, transport);
  }

  async create(request: Parameters<Player["matches"]["createMatch"]>[0]): Promise<string> {
    return (await this.matches.createMatch(request)).match!.id;
  }

  async get(matchId: string): Promise<Match> {
    return (await this.matches.getMatch({ matchId, includeLegalMoves: true })).match!;
  }

  /** Makes each move when it is this player's turn. */
  async play(matchId: string, ...moves: string[]): Promise<void> {
    for (const notation of moves) {
      await this.matches.getMatch({ matchId, waitForTurn: true });
      await this.matches.act({ matchId, action: { kind: { case: "move", value: { notation } } } });
    }
  }

  async resign(matchId: string): Promise<void> {
    await this.matches.act({ matchId, action: { kind: { case: "resign", value: {} } } });
  }

  /** Plays a match to its end with a machine's moves. */
  async playToEnd(matchId: string, level: string): Promise<void> {
    while ((await this.matches.getMatch({ matchId, waitForTurn: true })).match!.state !== MatchState.OVER) {
      await this.play(matchId, await this.choose(matchId, level));
    }
  }

  /** Returns the move that a machine would make in a match now. */
  async choose(matchId: string, level = "best"): Promise<string> {
    const { game, position } = await this.get(matchId);
    return (await this.analysis.chooseMove({ game, position: position!.notation, level, seed: 1n })).move!.notation;
  }
}

export class Server {
  readonly dir = mkdtempSync(join(tmpdir(), "gamesd-web-"));
  url = "";
  log = "";
  private process?: ChildProcess;

  constructor(
    private readonly flags: string[],
    private readonly gamesd = "gamesd",
  ) {}

  /** Starts the server; after a stop, on the same port. */
  async start(): Promise<void> {
    const listen = this.url ? new URL(this.url).host : "127.0.0.1:0";
    this.process = spawn(program(this.gamesd), ["--data", join(this.dir, "server"), "--listen", listen, ...this.flags]);
    this.process.stderr?.on("data", (chunk: Buffer) => (this.log += chunk.toString()));
    this.url = await awaitOutput(this.process, /https?:\/\/127\.0\.0\.1:\d+(?=\D)/);
  }

  async stop(signal: NodeJS.Signals = "SIGTERM"): Promise<void> {
    if (!this.process?.kill(signal)) return;
    await once(this.process, "exit");
    this.process = undefined;
  }

  async remove(): Promise<void> {
    await this.stop("SIGKILL");
    rmSync(this.dir, { recursive: true });
  }

  /** Registers ana and ben, and starts a match between them in which ana moves first, unless it is rated. */
  async duel(request: Parameters<Player["create"]>[0]): Promise<{ ana: Player; ben: Player; id: string }> {
    const [ana, ben] = [await this.register("ana"), await this.register("ben")];
    const id = await ana.create({ ...request, opponent: "ben" });
    await ben.matches.joinMatch({ matchId: id });
    return { ana, ben, id };
  }

  get watcher(): Player {
    return new Player(this.url);
  }

  async register(name: string, inviteCode = ""): Promise<Player> {
    return new Player(this.url, name, (await this.watcher.players.register({ name, inviteCode })).token);
  }

  /** Runs one of the operator's commands, and returns its standard output and then its standard error. */
  async operate(...args: string[]): Promise<string> {
    const { stdout, stderr } = await promisify(execFile)(program("gamesd"), [...args, "--data", join(this.dir, "server")]);
    return stdout + stderr;
  }

  /** Runs gamecli on this server, and returns what it printed. */
  async gamecli(name: string, ...args: string[]): Promise<string> {
    const flags = ["--data", join(this.dir, "client"), "--server", new URL(this.url).host, "--name", name];
    return (await promisify(execFile)(program("gamecli"), [...flags, ...args])).stdout;
  }
}
