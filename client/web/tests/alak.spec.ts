import { expect, test } from "./support/fixtures";
import { doubleEnter } from "./support/keys";
import { boardOf, button, slot, status } from "./support/page";

const request = { game: "alak", position: "_xxoo__oo_x" };

test("a chosen piece shows its destinations and what they capture", async ({ server, visit }) => {
  const { ana, id } = await server.duel(request);
  const page = await visit(`/m/${id}`, { as: ana });
  await expect(status(page)).toHaveText("Your turn");
  await slot(page, 1).click();
  await expect(page.locator(".destination")).toHaveCount(2);
  await expect(button(page, "Move to slot 0")).toBeVisible();
  await expect(page.locator(".threatened small")).toHaveText(["3", "4"]);
  await page.keyboard.press("Escape");
  await expect(page.locator(".destination")).toHaveCount(0);

  await slot(page, 1).click();
  await button(page, "Move to slot 5: captures 2").click();
  await expect(page.locator(".last-move")).toHaveText("ana moved from 1 to 5, and captured 2.");
  expect(await boardOf(page)).toBe("__x__x_oo_x");
});

test("a piece can be dragged, and goes back from a slot that it cannot reach", async ({ server, visit }) => {
  const { ana, id } = await server.duel(request);
  const page = await visit(`/m/${id}`, { as: ana });
  await expect(status(page)).toHaveText("Your turn");
  await slot(page, 1).dragTo(slot(page, 6));
  await slot(page, 10).dragTo(slot(page, 9));
  await expect.poll(() => ana.get(id)).toMatchObject({ moveCount: 1, lastMove: { move: { notation: "10-9" } } });
});

test("Enter only shows a slot that is out of sight, even if it is doubled", async ({ server, visit }) => {
  const { ana, id } = await server.duel(request);
  const page = await visit(`/m/${id}`, { as: ana, viewport: { width: 320, height: 240 } });
  await slot(page, 1).click();
  await page.keyboard.press("ArrowLeft");
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await expect(slot(page, 0)).not.toBeInViewport();
  await doubleEnter(page, () => expect(slot(page, 0)).toBeInViewport());
  await button(page, "Move to slot 5: captures 2").click();
  await expect.poll(() => ana.get(id)).toMatchObject({ moveCount: 1, lastMove: { move: { notation: "1-5" } } });
});
