// Keys, screen readers, languages and themes. screens.spec.ts runs axe.
import type { Locator, Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { pause } from "./support/keys";
import { button, card, cell, giveName, heading, matchId, move, status } from "./support/page";

async function press(page: Page, keys: string) {
  for (const key of keys.split(" ")) {
    if (key === "Enter" || key === "Space") await pause(page);
    await page.keyboard.press(key);
  }
}

/** Presses Tab until an element has the focus, and then Enter. */
async function tabAndEnter(target: Locator) {
  for (let i = 0; i < 40 && !(await target.evaluate((element) => element === document.activeElement)); i++) {
    await target.page().keyboard.press("Tab");
  }
  await expect(target).toBeFocused();
  await press(target.page(), "Enter");
}

test("a newcomer learns, plays, resigns and replays by keyboard alone", async ({ visit }) => {
  const page = await visit("/", { newcomer: true });
  await tabAndEnter(button(card(page, "Diamantes"), "Play"));
  for (const [keys, next] of [
    ["ArrowUp ArrowRight", "Next"],
    ["ArrowUp ArrowUp ArrowRight", "Next"],
    ["ArrowRight", "Got it"],
  ] as const) {
    await expect(page.getByRole("grid")).toBeFocused();
    await press(page, `${keys} Enter`);
    await expect(button(page, next)).toBeFocused();
    await press(page, "Enter");
  }
  await expect(page.getByLabel("Your name")).toBeFocused();
  await page.keyboard.type("ana\n");
  await matchId(page);

  await expect(page.getByRole("grid")).toBeFocused();
  await press(page, "End ArrowUp");
  await expect(page.getByRole("grid")).toHaveAttribute("aria-activedescendant", (await cell(page, 5, 6).getAttribute("id"))!);
  await press(page, "Space");
  await expect(page.getByRole("log")).toContainText(/ana picked the \d in row 5, column 6.*Easy machine picked .* Your turn$/);

  await tabAndEnter(button(page, "Resign"));
  await tabAndEnter(button(page.getByRole("dialog"), "Resign"));
  await expect(page.getByRole("log")).toContainText("You lost. You resigned.");
  await tabAndEnter(button(page, "Review"));
  await expect(page.getByRole("slider")).toBeFocused();
  await press(page, "ArrowLeft");
  await expect(heading(page, "After move 1 of 2")).toBeVisible();
});

test("Alak is played by keys, and each move is announced", async ({ server, visit }) => {
  const { ana, ben, id } = await server.duel({ game: "alak" });
  const page = await visit(`/m/${id}`, { as: ana });
  await expect(button(page, "Slot 0: dark piece")).toBeFocused();
  await press(page, "ArrowRight Enter ArrowRight ArrowRight ArrowRight");
  await expect(button(page, "Move to slot 4")).toBeFocused();
  await press(page, "Enter");
  await ben.play(id, "7-6");
  await expect(page.getByRole("log").locator("p")).toHaveText([
    "Your turn",
    "ana moved from 1 to 4. ben to move",
    "ben moved from 7 to 6. Your turn",
  ]);
});

test("a push of 2048 is announced with its merges and its new tile", async ({ server, visit }) => {
  const ana = await server.register("ana");
  const page = await visit(`/m/${await ana.create({ game: "2048", position: "4,4,8,8/0,0,0,0/0,0,0,0/0,0,0,0" })}`, { as: ana });
  await move(page, "left");
  await expect(page.getByRole("log")).toHaveText("Pushed left. Made 8, 16. New 2 in row 4, column 4.");
});

test("the page speaks the browser's language, refusals too, until it is switched", async ({ server, visit }) => {
  const { ana, id } = await server.duel({ game: "alak", position: "_xxoo__oo_x" });
  await ana.play(id, "1-5");
  const page = await visit("/account", { locale: "es-MX" });
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
  await giveName(page, "ana");
  await expect(page.getByRole("alert")).toContainText("Ese nombre");
  await page.goto(`/m/${id}`);
  await expect(page.locator(".last-move")).toHaveText(/^ana movió .* capturó 2/);

  await button(page, "English").click();
  await expect(status(page)).toHaveText("ben to move");
  await page.reload();
  await expect(page.locator(".last-move")).toHaveText("ana moved from 1 to 5, and captured 2.");
});

test("the theme follows the system, until it is switched", async ({ visit }) => {
  const page = await visit("/", { colorScheme: "dark" });
  const scheme = (name: string) => expect(page.locator("html")).toHaveCSS("color-scheme", name);
  await scheme("dark");
  await page.emulateMedia({ colorScheme: "light" });
  await scheme("light");
  await button(page, "Use the dark theme").click();
  await page.reload();
  await scheme("dark");
});

test("a member signs in, changes their password and deletes their account by keyboard alone", async ({ server, visit }) => {
  const ana = await server.register("ana");
  await ana.players.setPassword({ password: "plum tree in bloom" });
  const page = await visit("/");
  await tabAndEnter(button(card(page, "Alak"), "Play"));
  await expect(page.getByLabel("Your name")).toBeFocused();
  await page.keyboard.type("ana");
  await tabAndEnter(button(page, "I have a name here already"));
  await expect(page.getByLabel("Password", { exact: true })).toBeFocused();
  await page.keyboard.type("plum tree in bloom\n");
  await matchId(page);

  await page.goto("/account");
  await page.getByLabel("New password").focus();
  await page.keyboard.type("pear tree in bloom\n");
  await expect(card(page, "Password").getByRole("status")).toContainText("Your password is saved.");
  await tabAndEnter(button(page, "Delete my account…"));
  await expect(page.getByLabel("Type ana to confirm")).toBeFocused();
  await page.keyboard.type("ana\n");
  await expect(page.getByRole("complementary", { name: "Messages" })).toContainText("Your account is deleted");
});
