// Programs from outside the project that a test runs.
import { spawn, type ChildProcess, type SpawnOptions } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { test as base } from "./fixtures";

export const test = base.extend<{ tools: Tools }>({
  tools: async ({}, use) => {
    const tools = new Tools();
    await use(tools);
    await tools.remove();
  },
});

/** Returns the path of the first of the programs that is in the PATH. Without one the test skips, or with CI_TOOLS fails. */
export function need(...names: string[]): string {
  const dirs = (process.env.PATH ?? "").split(delimiter);
  const path = names.flatMap((name) => dirs.map((dir) => join(dir, name))).find((path) => existsSync(path));
  const lack = `${names.join(" or ")} is not in the PATH`;
  test.skip(!path && !process.env.CI_TOOLS, lack);
  if (!path) throw new Error(lack);
  return path;
}

/** Returns a port for a program that cannot choose its own. It is below those that the system could give away meanwhile. */
export async function freePort(): Promise<number> {
  for (;;) {
    const [port, listener] = [randomInt(10_000, 30_000), createServer()];
    const free = await once(listener.listen(port, "127.0.0.1"), "listening").catch(() => false);
    if (!free) continue;
    await once(listener.close(), "close");
    return port;
  }
}

/** A test's processes, and a directory for their files. */
export class Tools {
  readonly dir = mkdtempSync(join(tmpdir(), "gamesd-web-"));
  private readonly cleanups: (() => Promise<unknown>)[] = [];

  start(path: string, args: string[], options: SpawnOptions = {}): ChildProcess {
    const child = spawn(path, args, { cwd: this.dir, ...options });
    const ended = new Promise((resolve) => child.on("exit", resolve).on("error", resolve));
    for (const output of [child.stdout, child.stderr]) output?.on("data", () => {}); // a full pipe would stop it
    this.atEnd(() => (child.kill("SIGINT"), ended));
    return child;
  }

  /** Adds a step to `remove`, which takes the last first. */
  atEnd(cleanup: () => Promise<unknown>): void {
    this.cleanups.unshift(cleanup);
  }

  async remove(): Promise<void> {
    for (const cleanup of this.cleanups) await cleanup();
    rmSync(this.dir, { recursive: true, maxRetries: 5 }); // a browser's helpers may still be writing
  }
}
