// A press does what the player meant: no control takes another's place under a finger.
import type { Page } from "@playwright/test";
import { expect, phone, test } from "./support/fixtures";
import { button, card, dialog, heading, link, matchId, move, status } from "./support/page";

const places = (page: Page) =>
  page
    .locator(".controls button")
    .evaluateAll((all) => all.map((one) => [(one as HTMLElement).offsetLeft, (one as HTMLElement).offsetTop]));

test("a hint and an undo move no button, and Save asks first", async ({ server, visit }) => {
  const ana = await server.register("ana");
  const id = await ana.create({ game: "diamantes", opponent: "easy", options: { size: 8 } });
  const page = await visit(`/m/${id}`, { as: ana, ...phone, locale: "es" });
  await expect(button(page, "Pista")).toBeVisible();
  const before = await places(page);
  await move(page, "8,1", true);
  await expect(page.locator(".last-move")).toContainText("Máquina");
  expect(await places(page)).toEqual(before);
  await button(page, "Pista").tap();
  await expect(page.locator(".status")).toContainText("Prueba");
  expect(await places(page)).toEqual(before);
  await button(page, "Deshacer").tap();
  await expect(page.locator(".status")).not.toContainText("Prueba");
  expect(await places(page)).toEqual(before);

  await button(page, "Guardar").tap();
  await expect(dialog(page)).toContainText("sustituye a la anterior");
  await button(dialog(page), "Cancelar").tap();
  await expect(ana.matches.loadMatch({ game: "diamantes" })).rejects.toThrow(/no save|not saved/i);
});

test("each hint brings its move into view, the same one again too", async ({ server, visit }) => {
  const ana = await server.register("ana");
  const id = await ana.create({ game: "diamantes", opponent: "easy", options: { size: 30 } });
  const page = await visit(`/m/${id}`, { as: ana, ...phone, viewport: { width: 320, height: 480 } });
  for (let i = 0; i < 2; i++) {
    await button(page, "Hint").tap();
    await expect(page.locator(".hinted")).toBeInViewport({ ratio: 0.9 });
    await expect(page.locator(".status mark")).toBeInViewport();
    await page.locator(".viewport").evaluate((board) => {
      const far = (now: number) => (now > board.scrollWidth / 3 ? 0 : board.scrollWidth);
      board.scrollTo(far(board.scrollLeft), far(board.scrollTop));
    });
    await expect(page.locator(".hinted")).not.toBeInViewport();
  }
});

test("a double tap on Accept the rematch offers no draw", async ({ server, visit }) => {
  const { ana, ben, id } = await server.duel({ game: "alak" });
  await ana.resign(id);
  const page = await visit("/account", { as: ben, ...phone });
  await page.clock.install();
  await page.goto(`/m/${id}`);
  await button(await visit(`/m/${id}`, { as: ana }), "Rematch").click();
  await button(page, "Accept the rematch").tap({ trial: true });
  // From here the page's time passes only as far as its drawing needs. The second tap is aimed at the worst place.
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000));
  await button(page, "Accept the rematch").tap({ force: true });
  const offer = button(page, "Offer draw");
  await expect.poll(() => page.clock.runFor(50).then(() => offer.isVisible()), { intervals: [50] }).toBe(true);
  await offer.tap({ force: true });
  await page.clock.resume();
  await move(page, "0-4", true);
  await expect(status(page)).toHaveText("ana to move");
  expect(await ben.get(await matchId(page, id))).toMatchObject({ moveCount: 1, drawOfferSeat: 0 });
});

test("a second Enter does not press what has taken the focus", async ({ server, visit }) => {
  const { ana, id } = await server.duel({ game: "alak" });
  const page = await visit(`/m/${id}`, { as: ana });
  await button(page, "Resign").focus();
  await page.keyboard.down("Enter");
  await expect(button(dialog(page), "Cancel")).toBeFocused();
  await page.keyboard.down("Enter"); // the key repeats
  await page.keyboard.up("Enter");
  await button(dialog(page), "Resign").click();
  await expect(heading(page, "You lost")).toBeVisible();
});

const ring = (page: Page) => page.evaluate(() => getComputedStyle(document.activeElement!).outlineStyle);

test("the focus shows on a result, and back on the first page", async ({ server, visit }) => {
  const ana = await server.register("ana");
  const id = await ana.create({ game: "2048", position: "4,4,0,0/0,0,0,0/0,0,0,0/0,0,0,0:0:8" });
  const page = await visit(`/m/${id}`, { as: ana });
  await move(page, "left");
  await expect(page.locator("section:focus")).toContainText(/You won.*Final score: 8\./);
  expect(await ring(page)).toBe("solid");
  await link(page, "gamesd").press("Enter");
  await expect(card(page, "Alak")).toBeVisible();
  await expect(page.getByRole("main")).toBeFocused();
  expect(await ring(page)).toBe("solid");
});

test("the words of a checkbox are held as it is", async ({ server, visit }) => {
  const page = await visit("/new/alak", { as: await server.register("ana") });
  const label = page.locator("label", { hasText: "Show it in the lobby" });
  await expect(label).not.toHaveAttribute("data-held");
  await label.evaluate((element) => {
    new MutationObserver(() => element.setAttribute("data-was-held", "")).observe(element, { attributeFilter: ["data-held"] });
    element.before(Object.assign(document.createElement("h2"), { textContent: "News" }));
  });
  await expect(label).toHaveAttribute("data-was-held");
});

test("a double click leaves the focus in the dialog that it opens", async ({ visit }) => {
  const page = await visit("/contests");
  const open = button(page, "Open the contest");
  await open.hover();
  await page.mouse.down();
  await page.mouse.up();
  await expect(page.getByLabel("Your name")).toBeFocused();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(page.getByLabel("Your name")).toBeFocused();
});
