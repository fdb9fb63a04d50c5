import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Page } from "@playwright/test";
import jsQR from "jsqr";
import { expect, phone, test } from "./support/fixtures";
import { button, card, dialog, giveName, heading, matchId, playerOf, status } from "./support/page";
import { Player, Server } from "./support/server";

const ended = "This browser is signed out.";
const spent = "That sign-in is wrong, used or ended.";
const devices = (page: Page) => card(page, "Your devices").getByRole("listitem");
const storage = (page: Page) => page.evaluate(() => JSON.stringify([localStorage, sessionStorage, document.cookie]));
const labels = async (player: Player) => (await player.players.listDevices({})).devices.map(({ label }) => label);
const iPhone = {
  ...phone,
  userAgent:
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.4 Mobile/15E148 Safari/604.1",
};

async function signOut(page: Page): Promise<void> {
  await button(page, "Sign out").click();
  await button(dialog(page), "Sign out").click();
  await expect(heading(page, "Choose a name")).toBeVisible();
}

/** Has the browser keep none of the server's cookies. */
async function blockCookies(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const send = fetch;
    window.fetch = (url, init) => send(url, { ...init, credentials: "omit" });
  });
}

/** Reads the QR code on screen, as a camera would. */
async function scan(page: Page): Promise<string> {
  const picture = await page.getByRole("img", { name: "QR code of the link" }).screenshot();
  const { pixels, width, height } = await page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const { width, height } = image;
    const canvas = new OffscreenCanvas(width, height).getContext("2d")!;
    canvas.drawImage(image, 0, 0);
    return { pixels: [...canvas.getImageData(0, 0, width, height).data], width, height };
  }, Array.from(picture));
  return jsQR(new Uint8ClampedArray(pixels), width, height, { inversionAttempts: "dontInvert" })!.data;
}

test("a refused name says why, and keeps what was typed", async ({ server, visit }) => {
  await server.register("ana");
  const page = await visit("/account");
  for (const [name, why] of [
    ["ANA", "That name is taken"],
    ["two words", "A name has 2 to 24 letters"],
  ] as const) {
    await giveName(page, name);
    await expect(page.getByRole("alert")).toContainText(why);
    await expect(page.getByLabel("Your name")).toHaveValue(name);
  }
  await giveName(page, "ben");
  await expect(heading(page, "ben")).toBeVisible();
});

test("the QR code signs another device in, and its token stays out of addresses and the log", async ({ server, visit }) => {
  const ana = await server.register("ana");
  const page = await visit("/account", { as: ana, colorScheme: "dark" });
  await button(page, "Show my sign-in link").click();
  const address = await scan(page);
  const token = address.replace(`${server.url}/#token=`, "");
  await expect(devices(page)).toContainText(["Main token", "This one", "Unused sign-in link"]);

  const other = await visit("/leaders", phone);
  const requested: string[] = [];
  other.on("request", (request) => requested.push(request.url() + request.headers().referer));
  await other.goto(address);
  await expect(heading(other, "Hello, ana")).toBeVisible();
  expect([other.url(), ...requested, server.log].join()).not.toContain(token);
  await expect(devices(page)).toContainText(["Main token", "This one", "Used in the last hour"]);
  await expect((await visit(address)).getByText(spent)).toBeVisible();
});

test("signing out, or in as another, warns first", async ({ server, visit }) => {
  const [ana, ben] = [await server.register("ana"), await server.register("ben")];
  const page = await visit(`/#token=${ben.token}`, { as: ana });
  await expect(dialog(page)).toContainText("you lose the name ana");
  await button(dialog(page), "Cancel").click();
  await expect(heading(page, "Hello, ana")).toBeVisible();

  await page.goto("/account");
  await button(page, "Sign out").click();
  await expect(dialog(page)).toContainText("you lose the name ana");
  await button(dialog(page), "Sign out").click();
  await expect(heading(page, "Choose a name")).toBeVisible();
  expect((await playerOf(page)).token).toBe("");

  await page.getByLabel("Sign-in link or token").fill(`${server.url}/#token=${ben.token}`);
  await button(page, "Sign in").click();
  await expect(heading(page, "ben")).toBeVisible();
});

test("a replaced token leaves a watcher, who is told why", async ({ server, visit }) => {
  const { ana, id } = await server.duel({ game: "alak" });
  const page = await visit(`/m/${id}`, { as: ana });
  await expect(status(page)).toHaveText("Your turn");
  const token = /\S{20,}/.exec(await server.operate("reset-token", "ana"))![0];
  await expect(page.getByText(ended)).toBeVisible();
  await expect(status(page)).toHaveText("ana to move");
  await page.goto(`/m/${id}#token=${token}`);
  await expect(status(page)).toHaveText("Your turn");
});

test("with localStorage wiped the player stays signed in, and is never taken for a visitor", async ({ visit }) => {
  const page = await visit("/account");
  await giveName(page, "ana");
  await expect(devices(page)).toHaveText([/This one/]);
  const [cookie] = await page.context().cookies();
  expect(cookie).toMatchObject({ httpOnly: true, sameSite: "Strict" });
  expect(await storage(page)).not.toContain(cookie!.value);

  await page.evaluate(() => localStorage.clear());
  await page.context().addCookies([{ ...cookie!, expires: Date.now() / 1000 + 3600 }]);
  const asVisitor: string[] = [];
  page.on("request", (request) => request.headers()["gamesd-visitor"] && asVisitor.push(request.url()));
  await page.goto("/");
  await expect(heading(page, "Hello, ana")).toBeVisible();
  expect(asVisitor).toEqual([]);
  expect((await page.context().cookies())[0]!.expires).toBeGreaterThanOrEqual(Math.floor(cookie!.expires));
});

test("the token of an earlier release is traded for a cookie, and signing out leaves it to gamecli", async ({
  server,
  visit,
}) => {
  const ana = await server.register("ana");
  const page = await visit("/account", { as: ana, ...iPhone });
  await expect(heading(page, "ana")).toBeVisible();
  expect(await storage(page)).not.toContain(ana.token);
  const device = await playerOf(page);
  await page.reload();
  await expect(heading(page, "ana")).toBeVisible();
  expect(await labels(ana)).toEqual(["", "Safari, iPhone"]);

  await signOut(page);
  await expect(page.getByText(ended)).toHaveCount(0);
  expect(await labels(ana)).toEqual([""]);
  await expect(device.players.getPlayer({})).rejects.toThrow("unauthenticated");
  expect(await page.context().cookies()).toEqual([]);
});

test("where cookies are blocked the page keeps its tokens, and can still be signed out alone", async ({ server, visit }) => {
  const ana = await server.register("ana");
  const page = await visit("/assets/licenses.txt", { as: ana });
  await blockCookies(page);
  for (let visits = 0; visits < 2; visits++) {
    await page.goto("/account");
    await expect(devices(page)).toContainText(["Main token", "This one"]);
  }
  expect(await storage(page)).toContain(ana.token);
  const { devices: both } = await ana.players.listDevices({});
  expect(both).toHaveLength(2);

  await ana.players.removeDevice({ deviceId: both[1]!.id });
  await page.reload();
  await expect(page.getByText(ended)).toBeVisible();
  await giveName(page, "ben");
  await expect(heading(page, "ben")).toBeVisible();
  await page.reload();
  await expect(heading(page, "ben")).toBeVisible();
});

for (const method of ["Register", "AddDevice"]) {
  test(`a reload while the reply to ${method} is on its way loses no name`, async ({ server, visit }) => {
    const page = await visit("/account");
    const sent = new Promise((resolve) => void page.route(`**/${method}`, (route) => route.fetch().then(resolve), { times: 1 }));
    if (method === "Register") await giveName(page, "ana");
    else await page.goto(/http\S+/.exec(await server.gamecli("ana", "web", "--no-open"))![0]);
    await sent;
    await page.goto("/leaders");
    await page.goto("/");
    await expect(heading(page, "Hello, ana")).toBeVisible();
  });
}

test("the link of gamecli web signs one browser in, even if a reply is lost", async ({ server, network, visit }) => {
  const link = new URL(/http\S+/.exec(await server.gamecli("ana", "web", "--no-open"))![0]);
  network.loseReplyTo("AddDevice");
  await expect(heading(await visit(`/${link.hash}`, { through: network }), "Hello, ana")).toBeVisible();
  expect(network.lostReplies).toBe(1);
  await expect((await visit(link.href)).getByText(spent)).toBeVisible();
});

test("the token of a sign-in link works for a program, which is then listed", async ({ server, visit }) => {
  const page = await visit("/account");
  await giveName(page, "ana");
  await button(page, "Show my sign-in link").click();
  const token = (await page.getByLabel("Your sign-in link").inputValue()).split("#token=")[1];
  await new Player(server.url, "ana", token).create({ game: "alak" });
  await expect(devices(page)).toContainText(["This one", "gamecli or a bot"]);
});

test("a device that is signed out from another is told at once, and after a reload", async ({ server, visit }) => {
  const { ana, id } = await server.duel({ game: "alak" });
  const lost = await visit(`/m/${id}`, { as: ana, ...iPhone });
  await expect(status(lost)).toHaveText("Your turn");
  const page = await visit("/account", { as: ana });
  await button(page, "Sign out: Safari, iPhone").click();
  await button(dialog(page), "Sign out").click();
  await expect(devices(page)).toHaveText([/Main token/, /This one/]);
  for (let loads = 0; loads < 2; loads++) {
    if (loads) await lost.reload();
    await expect(lost.getByText(ended)).toBeVisible();
    await expect(status(lost)).toHaveText("ana to move");
  }
});

test("a banned player is told, and is back once the ban is lifted", async ({ server, visit }) => {
  const page = await visit("/", { as: await server.register("ana") });
  await expect(heading(page, "Hello, ana")).toBeVisible();
  await server.operate("ban", "ana");
  await page.reload();
  await expect(page.getByText("has banned your name")).toBeVisible();
  // A new name would replace the cookie, which may hold the only token.
  await page.goto("/account");
  await giveName(page, "eva");
  await expect(page.getByRole("alert")).toContainText("has banned your name");
  await server.operate("unban", "ana");
  await page.goto("/");
  await expect(heading(page, "Hello, ana")).toBeVisible();

  await server.operate("ban", "ana");
  await page.goto("/account");
  await button(page, "Use another name").click();
  await button(page.getByRole("dialog"), "Use another name").click();
  await giveName(page, "eva");
  await expect(heading(page, "eva")).toBeVisible();
});

test("a fault of the server signs nobody out", async ({ server, visit }) => {
  const [ana, ben] = [await server.register("ana"), await server.register("ben")];
  const page = await visit("/", { as: ana });
  await expect(heading(page, "Hello, ana")).toBeVisible();
  await page.route("**/GetDevice", (route) =>
    route.fulfill({ status: 500, headers: { "gamesd-reason": "INTERNAL" }, json: { code: "internal" } }),
  );
  const failed = page.waitForEvent("requestfinished", (request) => request.url().endsWith("/GetDevice"));
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await failed;
  await ben.create({ game: "alak", opponent: "ana" });
  await expect(page.getByRole("main").getByText("ben invites you")).toBeVisible();
});

test("the word that a sign-in has ended can be closed for good", async ({ server, visit }) => {
  const page = await visit("/", { as: await server.register("ana") });
  await expect(heading(page, "Hello, ana")).toBeVisible();
  await server.operate("reset-token", "ana");
  await button(page.locator(".notice"), "Close").click();
  await page.reload();
  await expect(heading(page, "Pick a game")).toBeVisible();
  await expect(page.locator(".notice")).toHaveCount(0);
});

test("one sign-in link serves until it is used", async ({ server, visit }) => {
  const page = await visit("/account", { as: await server.register("ana") });
  const link = page.getByLabel("Your sign-in link");
  await button(page, "Show my sign-in link").click();
  const url = await link.inputValue();
  await button(page, "Hide the link").click();
  await button(page, "Show my sign-in link").click();
  await expect(link).toHaveValue(url);
  await visit(url);
  await expect(link).toHaveCount(0);
});

test("signing in and out reaches the browser's other tabs", async ({ visit }) => {
  const page = await visit("/account");
  const tab = await page.context().newPage();
  await tab.goto("/account");
  await expect(heading(tab, "Choose a name")).toBeVisible();
  await giveName(page, "ana");
  await expect(heading(tab, "ana")).toBeVisible();
  await signOut(tab);
  await expect(heading(page, "Choose a name")).toBeVisible();
  await expect(page.getByText(ended)).toHaveCount(0);
});

test("two servers on one host keep their own sign-ins", async ({ server, browser }) => {
  const second = new Server([]);
  await second.start();
  const page = await browser.newPage();
  const players = Object.entries({ ana: server.url, ben: second.url });
  try {
    for (const [name, url] of players) {
      await page.goto(`${url}/account`);
      await giveName(page, name);
      await expect(heading(page, name)).toBeVisible();
    }
    for (const [name, url] of players) {
      await page.goto(url);
      await expect(heading(page, `Hello, ${name}`)).toBeVisible();
    }
  } finally {
    await page.close();
    await second.remove();
  }
});

test("an old token does not take the cookie from the player of another port", async ({ server, network, visit }) => {
  const page = await visit("/account", { as: await server.register("ana") });
  await expect(heading(page, "ana")).toBeVisible();
  const other = await visit("/assets/licenses.txt", { as: await server.register("ben"), through: network });
  await other.context().addCookies(await page.context().cookies());
  await other.goto("/account");
  await expect(heading(other, "ben")).toBeVisible();
  expect((await playerOf(other)).name).toBe("ana");
});

test("a page on another port of the host cannot act with the cookie", async ({ server, browser }) => {
  const ana = await server.register("ana");
  const site = createServer((_, response) => response.end("another site"));
  await once(site.listen(0, "127.0.0.1"), "listening");
  const page = await browser.newPage();
  await page.goto(`${server.url}/#token=${ana.token}`);
  await expect(heading(page, "Hello, ana")).toBeVisible();
  await page.goto(`http://127.0.0.1:${(site.address() as AddressInfo).port}`);
  const [reply] = await Promise.all([
    page.waitForResponse(/CreateMatch/),
    page.evaluate(
      (url) => fetch(url, { method: "POST", mode: "no-cors", credentials: "include", body: '{"game":"alak"}' }).catch(() => {}),
      `${server.url}/games.v1.MatchService/CreateMatch`,
    ),
  ]);
  expect(reply.status()).toBe(403);
  await page.close();
  site.close();
});

test.describe("with an invite code", () => {
  test.use({ flags: ["--invite-code plum"] });

  test("playing needs it, and a friend's link carries it", async ({ visit }) => {
    const host = await visit("/");
    await button(card(host, "Alak"), "With a friend").click();
    await host.getByLabel("Invite code").fill("pear");
    await giveName(host, "ana");
    await expect(host.getByRole("alert")).toContainText("That invite code is wrong");
    await host.getByLabel("Invite code").fill("plum");
    await giveName(host, "ana");
    const id = await matchId(host);

    const guest = await visit(await scan(host), phone);
    await expect(guest.getByLabel("Invite code")).toHaveValue("plum");
    await giveName(guest, "ben");
    await expect(status(guest)).toHaveText("ana to move");
    await expect(status(await visit(`/m/${id}`))).toHaveText("ana to move");

    await guest.goto("/account");
    await button(guest, "Show my sign-in link").click();
    const laptop = await visit(await scan(guest));
    await expect(heading(laptop, "Hello, ben")).toBeVisible();
    await laptop.goto("/leaders#invite=pear");
    await laptop.goto("/");
    await button(card(laptop, "Alak"), "With a friend").click();
    await expect(laptop.getByLabel("Link to the match")).toHaveValue(/#invite=plum$/);
  });
});
