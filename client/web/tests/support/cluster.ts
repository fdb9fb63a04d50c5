// Two servers on one PostgreSQL, behind the HAProxy of docs/cluster.md.
import { execFile } from "node:child_process";
import { chownSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { expect } from "@playwright/test";
import { awaitOutput, Server } from "./server";
import { freePort, need, type Tools } from "./tools";

const run = promisify(execFile);
const nobody = 65534;

/** Returns the URL of a new database. */
async function startPostgres(tools: Tools): Promise<string> {
  const bin = dirname(realpathSync(need("initdb")));
  const [data, port] = [join(tools.dir, "postgres"), await freePort()];
  const user = process.getuid?.() === 0 ? { uid: nobody, gid: nobody } : undefined; // it refuses to run as root
  if (user) chownSync(tools.dir, nobody, nobody);
  const options = { ...user, cwd: tools.dir, env: { ...process.env, LC_ALL: "C", PGDATA: data } };
  await run(join(bin, "initdb"), ["--username=gamesd", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"], options);
  const postgres = tools.start(join(bin, "postgres"), ["-h", "127.0.0.1", "-p", `${port}`, "-k", ""], options);
  await awaitOutput(postgres, /ready to accept/);
  return `postgres://gamesd@127.0.0.1:${port}/postgres?sslmode=disable`;
}

/** Returns the port of a balancer that sends every call to the first server for as long as that lives. */
async function startBalancer(tools: Tools, first: Server, second: Server): Promise<number> {
  const [pem, file, port] = [join(tools.dir, "games.pem"), join(tools.dir, "haproxy.cfg"), await freePort()];
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=games.test".split(" ");
  await run(need("openssl"), [...request, "-out", pem, "-keyout", `${pem}.key`]);
  let config = /```haproxy\n(.*?)```/s.exec(readFileSync(join(import.meta.dirname, "../../../../docs/cluster.md"), "utf8"))![1]!;
  for (const [documented, here] of Object.entries({
    ":443": `127.0.0.1:${port}`,
    "/etc/ssl/games.pem": pem,
    "10.0.0.11:2048": new URL(first.url).host,
    "10.0.0.12:2048": `${new URL(second.url).host} backup`,
  })) {
    expect(config).toContain(documented);
    config = config.replaceAll(documented, here);
  }
  writeFileSync(file, config);
  // In this mode it says when it listens.
  await awaitOutput(tools.start(need("haproxy"), ["-W", "-f", file]), /Loading success/);
  return port;
}

/** The browser finds games.test at loopback; see playwright.config.ts. */
export async function startCluster(tools: Tools): Promise<{ url: string; first: Server; second: Server }> {
  const flags = ["--store", await startPostgres(tools), "--plaintext", "--trusted-proxy", "127.0.0.1"];
  const [first, second] = [new Server(flags), new Server(flags)];
  for (const server of [first, second]) {
    tools.atEnd(() => server.remove());
    await server.start();
  }
  return { url: `https://games.test:${await startBalancer(tools, first, second)}`, first, second };
}
