// The page as `gamecli web` serves it.
import { execFileSync, spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { expect, test as base } from "./support/fixtures";
import { button, card, dialog, heading, matchId, move } from "./support/page";
import { awaitOutput, Player, program } from "./support/server";

/** `gamecli web`, run by ana. */
class Web {
  link = "";
  url = "";
  private child?: ChildProcess;

  constructor(private readonly dir: string) {}

  private get flags(): string[] {
    return ["--data", this.dir, "--name", "ana"];
  }

  /** Starts the command; after a stop, on the same port. */
  async start(): Promise<void> {
    this.child = spawn(program("gamecli"), [
      ...this.flags,
      "web",
      "--port",
      this.url ? new URL(this.url).port : "0",
      "--no-open",
    ]);
    this.link = await awaitOutput(this.child, /http\S+(?=\s)/);
    this.url = new URL(this.link).origin;
  }

  async stop(): Promise<void> {
    if (this.child?.kill()) await once(this.child, "exit");
  }

  run(...args: string[]): string {
    return execFileSync(program("gamecli"), [...this.flags, ...args], { encoding: "utf8" }).trim();
  }

  matches(): unknown {
    return JSON.parse(this.run("--json", "matches"));
  }
}

const test = base.extend<{ web: Web }>({
  web: async ({ server }, use) => {
    const web = new Web(join(server.dir, "embedded"));
    await web.start();
    await use(web);
    await web.stop();
  },
});

const storedToken = (page: Page) => page.evaluate(() => localStorage.getItem("token"));
const signedIn = (page: Page) => expect(page.getByText("Signed in as ana.")).toBeVisible();
const openTheLink = "new link from your other device or from “gamecli web”";

test("its link signs you in, and the terminal has the same matches", async ({ web, visit }) => {
  const page = await visit(web.link, { through: web });
  await button(card(page, "Alak"), "Play").click();
  await move(page, "0-4");
  await expect(page.locator(".last-move")).toContainText("Easy machine moved");
  expect(web.matches()).toMatchObject({ matches: [{ id: await matchId(page), moveCount: 2 }] });
});

test("its link works in one browser, which keeps no lasting token", async ({ web, visit }) => {
  const page = await visit(web.link, { through: web });
  await signedIn(page);
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage, document.cookie]))).not.toContain(
    web.run("token"),
  );
  expect(await page.context().cookies()).toEqual([]);

  await page.goto(web.link);
  await button(card(page, "Alak"), "Play").click();
  await move(page, "0-4");
  const other = await visit(web.link, { through: web });
  await expect(other.getByRole("alert").first()).toContainText(openTheLink);
});

for (const remote of [false, true]) {
  test(`the file that it opens signs you in, and is removed${remote ? ", with --server" : ""}`, async ({ server, page }) => {
    test.skip(process.platform !== "linux", "elsewhere PATH does not choose the opener");
    const [bin, home] = [join(server.dir, "bin"), join(server.dir, "Ana María")];
    for (const dir of [bin, home]) mkdirSync(dir);
    writeFileSync(join(bin, "xdg-open"), "#!/bin/sh\n", { mode: 0o755 });
    const where = remote ? ["--server", new URL(server.url).host] : ["--port", "0"];
    const child = spawn(program("gamecli"), ["--data", join(server.dir, "ana"), "--name", "ana", "web", ...where], {
      env: { PATH: bin, HOME: home },
    });
    try {
      await expect.poll(() => readdirSync(home).filter((name) => name.endsWith(".html"))).toHaveLength(1);
      await page.goto(pathToFileURL(join(home, readdirSync(home)[0]!)).href, { waitUntil: "commit" });
      await signedIn(page);
      await expect.poll(() => readdirSync(home)).toEqual([]);
    } finally {
      if (child.kill()) await once(child, "exit");
    }
  });
}

test("signing out leaves gamecli its token", async ({ web, visit }) => {
  const page = await visit(web.link, { through: web });
  await signedIn(page);
  await page.goto("/account");
  await button(page, "Sign out").click();
  await button(dialog(page), "Sign out").click();
  await expect(heading(page, "Choose a name")).toBeVisible();
  expect(await storedToken(page)).toBeNull();
  expect(web.run("whoami")).toContain("ana");
});

test("it neither offers nor suggests a password, nor deletion", async ({ web, visit }) => {
  const page = await visit(web.link, { through: web });
  await signedIn(page);
  const ana = new Player(web.url, "ana", (await storedToken(page))!);
  await ana.playToEnd(await ana.create({ game: "diamantes", opponent: "easy", rated: true }), "easy");
  await expect(card(page, "Your matches")).toContainText(/You won|You lost|Draw/);
  await expect(page.getByText(/password/i)).toHaveCount(0);
  await page.goto("/account");
  await expect(page.getByRole("heading", { level: 2 })).toHaveText(["Play on another device", "Sign out"]);

  await button(page, "Sign out").click();
  await button(dialog(page), "Sign out").click();
  await page.getByLabel("Name", { exact: true }).fill("ana");
  await page.getByLabel("Password", { exact: true }).fill("plum tree in bloom");
  await button(page, "Sign in with password").click();
  await expect(page.getByRole("alert").last()).toContainText("“gamecli web”");
});

test("a tab that outlives the command asks for the new link, and then goes on", async ({ web, visit }) => {
  const page = await visit(web.link, { through: web });
  await button(card(page, "Alak"), "Play").click();
  await move(page, "0-4");
  await web.stop();
  await web.start();
  await expect(page.locator(".notice").first()).toContainText("“gamecli web” has a new link");

  const second = await page.context().newPage();
  await second.goto(web.link);
  await signedIn(second);
  await page.bringToFront();
  await expect(page.getByText("“gamecli web”")).toHaveCount(0);
  await expect(page.locator(".last-move")).toContainText("Easy machine moved");
});

test("a browser that holds the lasting token works until a link replaces it", async ({ web, visit }) => {
  const token = web.run("token");
  const page = await visit("/", { through: web, as: new Player(web.url, "ana", token) });
  await button(card(page, "Alak"), "Play").click();
  await move(page, "0-4");
  await page.goto(web.link);
  await signedIn(page);
  expect(await storedToken(page)).not.toBe(token);
});

test("without its link, the page says what to open", async ({ web, visit }) => {
  const page = await visit("/", { through: web });
  for (const path of ["/", "/m/0000000000", "/c/0000000000"]) {
    await page.goto(path);
    await expect(page.getByRole("alert").first()).toContainText(openTheLink);
  }
});

test("another site's page cannot act through it, even with the token", async ({ web, browser }) => {
  const site = createServer((_, response) => response.end("another site"));
  await once(site.listen(0, "127.0.0.1"), "listening");
  const page = await browser.newPage();
  const create = () =>
    page.evaluate(
      ({ url, token }) =>
        fetch(`${url}/games.v1.MatchService/CreateMatch`, {
          method: "POST",
          headers: { "content-type": "application/json", authorization: `Bearer ${token}` },
          body: '{"game":"alak"}',
        }).then(
          ({ ok }) => ok,
          () => false,
        ),
      { url: web.url, token: web.run("token") },
    );

  await page.goto(`http://127.0.0.1:${(site.address() as AddressInfo).port}`);
  expect(await create()).toBe(false);
  expect(web.matches()).toMatchObject({ matches: [] });
  // The browser stopped that call by itself. This one it sends.
  const [reply] = await Promise.all([
    page.waitForResponse(/CreateMatch/),
    page.evaluate((url) => fetch(`${url}/games.v1.MatchService/CreateMatch`, { method: "POST", mode: "no-cors" }), web.url),
  ]);
  expect(reply.status()).toBe(403);
  await page.goto(web.url);
  expect(await create()).toBe(true);

  // Chromium takes any name under localhost for 127.0.0.1, as it would a name that was pointed there.
  expect((await page.goto(web.url.replace("127.0.0.1", "other.localhost")))!.status()).toBe(403);
  await page.close();
  site.close();
});
