import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { button, card, dialog, heading, link, status } from "./support/page";

const ended = "This browser is signed out.";
const done = (page: Page) => heading(page, "Your account is deleted");
const storedKeys = (page: Page) => page.evaluate(() => Object.keys(localStorage).sort());

async function deleteAccount(page: Page, name: string): Promise<void> {
  await button(page, "Delete my account…").click();
  await dialog(page).getByRole("textbox").fill(name);
  await button(page, "Delete for good").click();
}

test("a deletion needs the name, and leaves nothing of the player in any tab or on any device", async ({ server, visit }) => {
  const { ana, id } = await server.duel({ game: "alak" });
  const other = await visit(`/m/${id}`, { as: ana });
  await expect(status(other)).toHaveText("Your turn");
  const page = await visit("/account", { as: ana });
  await expect(card(page, "Delete your account")).toContainText(/go at once.*opponents keep their results/);
  const tab = await page.context().newPage();
  await tab.goto("/");
  await expect(heading(tab, "Hello, ana")).toBeVisible();

  await deleteAccount(page, "ben");
  await expect(page.getByRole("alert")).toContainText("That is not your name.");
  await button(dialog(page), "Close").click();
  await deleteAccount(page, "Ana");
  await expect(done(page)).toBeVisible();
  await expect(heading(tab, "Pick a game")).toBeVisible();
  for (const one of [page, tab]) {
    await expect(one.getByText(ended)).toHaveCount(0);
    await expect.poll(() => storedKeys(one)).toEqual(["dismissedRefusal", "learnt"]);
  }
  expect(await page.context().cookies()).toEqual([]);
  await expect(other.getByText(ended)).toBeVisible();

  await link(page, "Go to the games").click();
  await expect(heading(page, "Pick a game")).toBeVisible();
  await page.goBack();
  await page.getByLabel("Your name").fill("eva");
  await button(page, "Continue").click();
  await expect(heading(page, "eva")).toBeVisible();
});

test("a deletion whose reply is lost is still said to be done", async ({ server, network, visit }) => {
  const page = await visit("/account", { as: await server.register("ana"), through: network });
  network.loseReplyTo("DeletePlayer");
  await deleteAccount(page, "ana");
  await expect(done(page)).toBeVisible();
  expect(network.lostReplies).toBe(1);
});

test("so is one whose reply a reload cuts off", async ({ server, visit }) => {
  const ana = await server.register("ana");
  const page = await visit("/account", { as: ana });
  const asked = new Promise((resolve) => void page.route("**/DeletePlayer", resolve));
  await deleteAccount(page, "ana");
  await asked;
  await ana.players.deletePlayer({ name: "ana" });
  await page.reload();
  await expect(done(page)).toBeVisible();
  await expect(page.getByText(ended)).toHaveCount(0);
  expect(await storedKeys(page)).toEqual(["dismissedRefusal", "learnt"]);
});

test("a browser that was signed out just before is told that nothing was deleted", async ({ server, visit }) => {
  const page = await visit("/account", { as: await server.register("ana") });
  await page.route("**/DeletePlayer", (route) => server.operate("reset-token", "ana").then(() => route.continue()));
  await deleteAccount(page, "ana");
  await expect(page.getByText("Your account was not deleted")).toBeVisible();
  await expect(done(page)).toHaveCount(0);
});

test("a deleted player's seat reads so in both languages, is no link, and offers no rematch", async ({ server, visit }) => {
  const { ana, ben, id } = await server.duel({ game: "alak", rated: true });
  const [first, second] = (await ana.get(id)).yourTurn ? [ana, ben] : [ben, ana];
  for (const player of [first, second]) await player.play(id, await player.choose(id, "easy"));
  const page = await visit(`/m/${id}`, { as: ben });
  await expect(link(page, "ana")).toBeVisible();
  await ana.players.deletePlayer({ name: "ana" });
  await expect(heading(page, /You won/)).toBeVisible();

  const main = page.getByRole("main");
  for (const path of ["", `/m/${id}`, "/", "/p/ben"]) {
    if (path) await page.goto(path);
    await expect(main).toContainText("Deleted player");
    await expect(main).not.toContainText(/\(deleted\)|\bana\b|Rematch/);
    await expect(page.locator("a[href*=deleted]")).toHaveCount(0);
  }
  await button(page, "Español").click();
  await expect(main).toContainText("Jugador borrado");
});
