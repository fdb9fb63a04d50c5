// The page as `gamecli web` serves it.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { expect, test as base } from "./support/fixtures";
import { button, card, matchId, move } from "./support/page";
import { awaitOutput, program } from "./support/server";

const test = base.extend<{ web: { link: string; url: string; matches: () => unknown } }>({
  web: async ({ server }, use) => {
    const flags = ["--data", join(server.dir, "embedded"), "--name", "ana"];
    const child = spawn(program("gamecli"), [...flags, "web", "--port", "0", "--no-open"]);
    const link = await awaitOutput(child, /http\S+(?=\s)/);
    const matches = (): unknown => JSON.parse(execFileSync(program("gamecli"), [...flags, "--json", "matches"]).toString());
    await use({ link, url: new URL(link).origin, matches });
    child.kill();
    await once(child, "exit");
  },
});

test("its link signs you in, and the terminal has the same matches", async ({ web, visit }) => {
  const page = await visit(web.link, { through: web });
  await button(card(page, "Alak"), "Play").click();
  await move(page, "0-4");
  await expect(page.locator(".last-move")).toContainText("Easy machine moved");
  expect(web.matches()).toMatchObject({ matches: [{ id: await matchId(page), moveCount: 2 }] });
});

test("without its link, the page says what to open", async ({ web, visit }) => {
  const page = await visit("/", { through: web });
  for (const path of ["/", "/m/0000000000", "/c/0000000000"]) {
    await page.goto(path);
    await expect(page.getByRole("alert").first()).toContainText("Open the link that “gamecli web” prints");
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
      { url: web.url, token: web.link.split("#token=")[1] },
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
