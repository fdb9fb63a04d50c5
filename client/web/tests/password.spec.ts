import type { Locator, Page } from "@playwright/test";
import { expect, phone, test } from "./support/fixtures";
import { button, card, dialog, giveName, heading, link, matchId, playerOf, status } from "./support/page";
import type { Player, Server } from "./support/server";

const secret = " plum tree ñ ";
const ended = "This browser is signed out.";
const suggestion = (page: Page) => page.getByText("A password keeps your name and results");

async function member(server: Server, name: string, inviteCode?: string): Promise<Player> {
  const player = await server.register(name, inviteCode);
  await player.players.setPassword({ password: secret });
  return player;
}

async function setPassword(page: Page, password: string): Promise<void> {
  await page.getByLabel("New password").fill(password);
  await button(page, /^(Set|Change) the password$/).click();
}

async function signIn(scope: Page | Locator, name: string, password: string): Promise<void> {
  await scope.getByLabel("Name", { exact: true }).fill(name);
  await scope.getByLabel("Password", { exact: true }).fill(password);
  await button(scope, "Sign in with password").click();
}

test("a player comes back on a new device with only a name and a password, which is kept nowhere", async ({ server, visit }) => {
  const [page, fresh] = [await visit("/account"), await visit("/account", phone)];
  const traces: string[] = [];
  for (const one of [page, fresh])
    one.on("request", (request) => traces.push(request.url())).on("console", (line) => traces.push(line.text()));
  await giveName(page, "ana");
  await expect(card(page, "Password")).toContainText("You have no password.");
  await setPassword(page, secret);
  await expect(card(page, "Password")).toContainText(/You have a password.*Your password is saved/);
  await expect(page.getByLabel("New password")).toHaveValue("");

  await signIn(fresh, "ANA", secret.trim());
  await expect(fresh.getByRole("alert")).toContainText("do not match");
  await expect(fresh.getByText(ended)).toHaveCount(0);
  await signIn(fresh, "ANA", secret);
  await expect(heading(fresh, "ana")).toBeVisible();
  expect(await fresh.context().cookies()).toMatchObject([{ httpOnly: true }]);

  for (const one of [page, fresh])
    traces.push(one.url(), await one.evaluate(() => JSON.stringify([localStorage, sessionStorage, history.state])));
  expect(traces.join() + server.log).not.toContain("plum");
  expect(traces.join()).not.toContain((await playerOf(fresh)).token);
  await fresh.goto("/");
  await expect(heading(fresh, "Hello, ana")).toBeVisible();
});

test("the forms tell a password manager what they are, and can show what is typed", async ({ server, visit }) => {
  const fields = (form: Locator) =>
    form.evaluate((form) =>
      [...form.querySelectorAll<HTMLInputElement>("[autocomplete]")].map((input) => [
        input.autocomplete,
        input.type,
        input.value,
      ]),
    );
  const page = await visit("/account", { as: await member(server, "ana") });
  const form = page.locator("form", { has: page.locator("[name=password]") });
  expect(await fields(form)).toEqual([
    ["username", "text", "ana"],
    ["new-password", "password", ""],
  ]);

  // With a password there is nothing to warn of.
  await button(page, "Sign out").click();
  await page.getByLabel("Password", { exact: true }).fill("pear");
  await page.getByLabel("Show what I type").check();
  expect(await fields(form)).toEqual([
    ["username", "text", ""],
    ["current-password", "text", "pear"],
  ]);
});

test("a password that is too short, too long or the player's name is refused", async ({ server, visit }) => {
  const page = await visit("/account", { as: await server.register("anastasia") });
  for (const password of ["plum", "p".repeat(257), "anastasia"]) {
    await Promise.all([page.waitForResponse(/SetPassword/), setPassword(page, password)]);
    await expect(page.getByRole("alert")).toContainText("8 to 256 characters, and cannot be your name");
    await expect(page.getByLabel("New password")).toHaveValue(password);
  }
});

test("a change signs the other devices out at once, and the new password brings them back", async ({ server, visit }) => {
  const { ana, id } = await server.duel({ game: "alak" });
  await ana.players.setPassword({ password: secret });
  const other = await visit(`/m/${id}`, { as: ana });
  await expect(status(other)).toHaveText("Your turn");
  const page = await visit("/account", { as: ana });
  await expect(card(page, "Password")).toContainText("Changing it signs out all your other devices");
  await setPassword(page, "pear tree in bloom");
  await expect(card(page, "Password")).toContainText("That signed out 2 other devices.");
  await expect(card(page, "Your devices").getByRole("listitem")).toHaveText([/This one/]);

  await expect(other.getByText(ended)).toBeVisible();
  await link(other.getByRole("main"), "Sign in").click();
  await expect(other.getByRole("heading", { level: 2 }).first()).toHaveText("I have a name here already");
  await signIn(other, "ana", "pear tree in bloom");
  await expect(heading(other, "ana")).toBeVisible();
  await expect(other.getByText(ended)).toHaveCount(0);
});

test("a sign-in whose reply is lost adds one device", async ({ server, network, visit }) => {
  const ana = await member(server, "ana");
  const page = await visit("/account", { through: network });
  network.loseReplyTo("SignIn");
  await signIn(page, "ana", secret);
  await expect(heading(page, "ana")).toBeVisible();
  expect(network.lostReplies).toBe(1);
  expect((await ana.players.listDevices({})).devices).toHaveLength(2);
});

test("whoever has guessed too often is told to wait, and the operator's link lets them in", async ({ server, visit }) => {
  await member(server, "ana");
  const page = await visit("/account");
  await expect(async () => {
    await Promise.all([page.waitForResponse(/SignIn/), signIn(page, "ana", "not the password")]);
    expect(await page.getByRole("alert").textContent()).toContain("too many tries");
  }).toPass({ intervals: [0] });
  await expect(page.getByText("“gamesd reset-token” prints one")).toBeVisible();

  await page.goto(/http\S+#token=\S+/.exec(await server.operate("reset-token", "ana"))![0]);
  await expect(heading(page, "ana")).toBeVisible();
  await expect(card(page, "Password")).toContainText("You have no password.");
});

test.describe("signing in needs no invite code, and goes on with", () => {
  test.use({ flags: ["--invite-code fig"] });

  test("an invitation, after the name turns out to be taken", async ({ server, visit }) => {
    await member(server, "ana", "fig");
    const id = await (await server.register("ben", "fig")).create({ game: "alak", opponent: "anyone" });
    const page = await visit(`/m/${id}#invite=fig`, phone);
    await expect(page.getByLabel("Invite code")).toHaveValue("fig");
    for (const name of ["\u0430n\u0430", "ana"]) {
      await Promise.all([page.waitForResponse(/Register/), giveName(page, name)]);
      await expect(page.getByRole("alert")).toContainText("That name is taken, or looks like one that is.");
    }
    await button(page, "I have a name here already").click();
    await expect(page.getByLabel("Name", { exact: true })).toHaveValue("ana");
    await signIn(page, "ana", secret);
    await expect(status(page)).toHaveText("ben to move");
    expect((await server.watcher.get(id)).seats[1]!.player).toBe("ana");
  });

  test("quick pairing", async ({ server, visit }) => {
    await member(server, "ana", "fig");
    const [page, rival] = [await visit("/"), await visit("/", { as: await server.register("ben", "fig") })];
    for (const one of [rival, page]) await one.locator(".pools button").first().click();
    await button(dialog(page), "I have a name here already").click();
    await expect(dialog(page)).toHaveAccessibleName("Sign in");
    await signIn(dialog(page), "ana", secret);
    expect(await matchId(page)).toBe(await matchId(rival));
  });

  test("a contest's entry, by password or by link", async ({ server, visit }) => {
    const [, ben] = [await member(server, "ana", "fig"), await server.register("ben", "fig")];
    const contestId = (await ben.contests.createContest({ game: "alak" })).contest!.id;
    const [page, other] = [await visit(`/c/${contestId}`), await visit(`/c/${contestId}`)];
    for (const one of [page, other]) await button(one, "I have a name here already").click();
    await signIn(page, "ana", secret);
    await other.getByText("No password, or forgot it?").click();
    await other.getByLabel("Sign-in link or token").fill(ben.token);
    await expect(other.getByLabel("Sign-in link or token")).toHaveCSS("-webkit-text-security", "disc");
    await button(other, "Sign in").click();
    const entrants = async () => (await ben.contests.getContest({ contestId })).contest!.standings.map(({ player }) => player);
    await expect.poll(async () => (await entrants()).sort()).toEqual(["ana", "ben"]);
  });
});

test("the first page suggests a password after a rated match, until it is set or declined", async ({ server, visit }) => {
  const { ana, ben, id } = await server.duel({ game: "alak" });
  await ana.resign(id);
  const [page, other] = [await visit("/", { as: ana }), await visit("/", { as: ben })];
  await expect(card(other, "While you were away")).toBeVisible();
  await expect(suggestion(other)).toHaveCount(0);
  for (const player of [ana, ben])
    await player.playToEnd(await player.create({ game: "diamantes", opponent: "easy", rated: true }), "easy");

  await link(page, "Set a password").click();
  await setPassword(page, secret);
  await expect(page.getByText("Your password is saved.")).toBeVisible();
  await page.goBack();
  await expect(heading(page, "Hello, ana")).toBeVisible();
  await expect(suggestion(page)).toHaveCount(0);

  await button(other, "No, thanks").click();
  await other.reload();
  await expect(card(other, "While you were away")).toBeVisible();
  await expect(suggestion(other)).toHaveCount(0);
});
