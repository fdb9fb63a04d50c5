// A game that has only its engine, on a server built with the tag testgame.
import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { expect, phone, test } from "./support/fixtures";
import { doubleEnter } from "./support/keys";
import { button, card, dialog, link, matchId, status } from "./support/page";

test.use({ gamesd: "testgame/gamesd" });

const position = (page: Page) => page.locator(".notation code");
const moves = (page: Page) => page.locator(".notation").getByRole("button");

async function expectAccessible(page: Page) {
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
}

test("it is listed last, and its form has its options, which a rematch repeats", async ({ server, visit }) => {
  const ana = await server.register("ana");
  const page = await visit("/", { as: ana });
  await expect(page.locator(".game h2")).toHaveText(["2048", "Diamantes", "Alak", "2048 Puzzle", "Nim"]);
  await expect(card(page, "Nim")).toContainText("the last stone wins");
  await link(card(page, "Nim"), "Rules and options").click();
  await page.getByLabel("Heaps (1 to 9)").fill("2");
  await page.getByLabel("the most stones in one move").fill("5");
  await expectAccessible(page);
  await button(page, "Start").click();
  await expect(dialog(page)).toContainText("Whoever takes the last stone wins.");
  await button(page, "Got it").click();
  const id = await matchId(page);
  await expect(position(page)).toHaveText(/^\d\/\d:1:5$/);

  await ana.resign(id);
  await button(page, "Rematch").click();
  expect((await ana.get(await matchId(page, id))).options?.named).toEqual({ heaps: 2, take: 5 });
});

test("its moves are buttons, and it has hints, a result and a replay", async ({ server, visit }) => {
  const ana = await server.register("ana");
  const id = await ana.create({ game: "nim", position: "1/3:1:2", opponent: "best" });
  const page = await visit(`/m/${id}`, { as: ana });
  await expect(moves(page)).toHaveText(["1-1", "2-1", "2-2"]);
  await button(page, "Hint").click();
  await expect(page.getByText("Try 1-1: wins with best play.")).toBeVisible();
  await expectAccessible(page);
  await button(page, "2-1").click();
  await expect(page.locator(".last-move")).toHaveText("Best machine played 2-1.");
  await expect(moves(page)).toHaveText(["1-1", "2-1"]);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(page.locator(".result")).toContainText(/You lost.*played to its end/);

  await page.reload();
  await button(page, "Start").click();
  await expect(position(page)).toHaveText("1/3:1:2");
  await expect(page.getByText("Better was 1-1: wins with best play.")).toBeVisible();
});

test("a doubled Enter at one screen makes one move", async ({ server, visit }) => {
  const ana = await server.register("ana");
  const id = await ana.create({ game: "nim", position: "5/5:1:2", opponent: "me" });
  const page = await visit(`/m/${id}`, { as: ana });
  await button(page, "1-1").focus();
  await doubleEnter(page, () => expect(status(page)).toHaveText("Player 2 to move"));
  await button(page, "2-2").click();
  await expect.poll(() => ana.get(id)).toMatchObject({ moveCount: 2, lastMove: { seat: 2, move: { notation: "2-2" } } });
});

test("it plays in Spanish, on a phone", async ({ server, visit }) => {
  const ana = await server.register("ana");
  const id = await ana.create({ game: "nim", position: "2", opponent: "best" });
  const page = await visit(`/m/${id}`, { as: ana, locale: "es-ES", ...phone });
  await expect(status(page)).toHaveText("Tu turno");
  await expect(page.locator(".last-move")).toHaveText("Elige una de las jugadas.");
  await button(page, "1-2").tap();
  await expect(page.locator(".result")).toContainText(/Has ganado.*hasta el final/);
});

test("a rated match against its machines is refused with the reason", async ({ server, visit }) => {
  const page = await visit("/new/nim", { as: await server.register("ana") });
  await page.getByLabel("Rated").check();
  await button(page, "Start").click();
  await button(page, "Got it").click();
  await expect(page.getByRole("alert")).toContainText("machines have no ratings");
});

test("a contest has its options", async ({ server, visit }) => {
  const page = await visit("/contests", { as: await server.register("teacher") });
  await page.getByRole("radio", { name: "Nim" }).check();
  await page.getByLabel("Take").fill("2");
  await button(page, "Open the contest").click();
  await expect(page.getByText("Nim · Heaps 4 · Take 2 · 2 deals")).toBeVisible();
});
