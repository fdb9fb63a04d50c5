import { expect, phone, test } from "./support/fixtures";
import { doubleEnter, pause } from "./support/keys";
import { boardOf, button, cell, expectBoard, status } from "./support/page";

const request = { game: "diamantes", position: "4,3,2,2/4,4,1,2/1,4,4,4/3,3,2,3" };

test("the pointer shows what a cell would take, and the cells above fall", async ({ server, visit }) => {
  const { ana, id } = await server.duel(request);
  const page = await visit(`/m/${id}`, { as: ana });
  await cell(page, 2, 2).hover();
  await expect(page.locator(".taken")).toHaveText(["4", "4", "4", "4", "4"]);
  await expect(page.getByText("Takes 5 gems")).toBeVisible();

  const fallen = await page.evaluateHandle(() => {
    const gems = new Set<string>();
    new MutationObserver(() => {
      for (const gem of document.querySelectorAll<HTMLElement>(".falls"))
        gems.add(`${gem.textContent} by ${gem.style.getPropertyValue("--drop")}`);
    }).observe(document.body, { childList: true, subtree: true });
    return gems;
  });
  await cell(page, 2, 2).click();
  await expect.poll(() => fallen.evaluate((gems) => [...gems])).toEqual(["2 by 1", "3 by 2", "1 by 1"]);
  expect(await boardOf(page)).toBe("0,0,0,2/0,0,2,2/1,3,1,4/3,3,2,3");
});

test("a first tap shows the take, and only a second on that cell makes it", async ({ server, visit }) => {
  const { ana, id } = await server.duel(request);
  const page = await visit(`/m/${id}`, { as: ana, ...phone });
  await expect(status(page)).toHaveText("Your turn");
  await expect(page.locator(".taken")).toHaveCount(0);
  await cell(page, 2, 2).tap();
  await expect(page.getByText("Takes 5 gems. Tap again to play.")).toBeVisible();
  await cell(page, 4, 1).tap();
  await expect(page.getByText("Takes 2 gems. Tap again to play.")).toBeVisible();
  await cell(page, 4, 1).tap();
  await expect.poll(() => ana.get(id)).toMatchObject({ moveCount: 1, lastMove: { move: { notation: "4,1" } } });
});

test("a board of 99 by 99 scrolls on a phone, with cells that a finger can hit", async ({ server, visit }) => {
  const { ana, ben, id } = await server.duel({ game: "diamantes", options: { size: 99 }, seed: 1n });
  const page = await visit(`/m/${id}`, { as: ana, ...phone });
  expect((await cell(page, 99, 1).boundingBox())!.width).toBeGreaterThanOrEqual(40);
  expect(await page.getByRole("gridcell").count()).toBeLessThan(200);

  await page.locator(".viewport").evaluate((element) => element.scrollTo(element.scrollWidth, 0));
  await cell(page, 2, 98).tap();
  await cell(page, 2, 98).tap();
  await ben.play(id, "50,50");
  await expect(page.locator(".last-move")).toContainText("row 50, column 50");
  await button(page, "Show the last move").tap();
  await expect(cell(page, 50, 50)).toBeInViewport();
  expect((await ana.get(id)).moveCount).toBe(2);
});

test("a watcher sees the moves, and cannot make one", async ({ server, visit }) => {
  const { ana, id } = await server.duel(request);
  const page = await visit(`/m/${id}`);
  await expect(page.getByText("You are watching")).toBeVisible();
  const calls: string[] = [];
  page.on("request", (request) => calls.push(request.url()));
  await cell(page, 4, 1).click();
  await ana.play(id, "2,2");
  await expect(status(page)).toHaveText("ben to move");
  await expectBoard(page, ana, id);
  expect(calls.join()).not.toContain("/Act");
});

test("a double click at one screen makes one move", async ({ server, visit }) => {
  const ana = await server.register("ana");
  const id = await ana.create({ ...request, opponent: "me" });
  const page = await visit(`/m/${id}`, { as: ana });
  await cell(page, 4, 4).click();
  await expect(status(page)).toHaveText("Player 2 to move");
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await cell(page, 4, 1).click();
  await expect.poll(() => ana.get(id)).toMatchObject({ moveCount: 2, lastMove: { move: { notation: "4,1" } } });
});

test("Enter takes the gem under a resting mouse, and the arrows go on from it", async ({ server, visit }) => {
  const ana = await server.register("ana");
  const id = await ana.create({ ...request, opponent: "me" });
  const page = await visit(`/m/${id}`, { as: ana });
  await expect(page.getByRole("grid")).toBeFocused();
  await cell(page, 2, 2).hover();
  await page.keyboard.press("Enter");
  await expect(status(page)).toHaveText("Player 2 to move");
  expect(await ana.get(id)).toMatchObject({ lastMove: { move: { notation: "2,2" } } });
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect.poll(() => ana.get(id)).toMatchObject({ moveCount: 2, lastMove: { move: { notation: "3,2" } } });
});

test("Enter only shows a take that is not marked, or is out of sight", async ({ server, visit }) => {
  const { ana, id } = await server.duel({ game: "diamantes", options: { size: 99 }, seed: 1n });
  const page = await visit(`/m/${id}`, { as: ana });
  await expect(page.getByRole("grid")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(cell(page, 99, 1)).toHaveClass(/taken/);
  await page.keyboard.press("ArrowUp");
  await page.locator(".viewport").evaluate((element) => element.scrollTo(2000, 2000));
  await expect(cell(page, 55, 55)).toBeInViewport();
  await page.keyboard.press("Enter");
  await expect(cell(page, 98, 1)).toBeInViewport({ ratio: 0.9 });
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect.poll(() => ana.get(id)).toMatchObject({ moveCount: 1, lastMove: { move: { notation: "98,2" } } });
});

test("a doubled Enter at one screen makes one move", async ({ server, visit }) => {
  const ana = await server.register("ana");
  const id = await ana.create({ ...request, opponent: "me" });
  const page = await visit(`/m/${id}`, { as: ana });
  await expect(page.getByRole("grid")).toBeFocused();
  await page.keyboard.press("End");
  await doubleEnter(page, () => expect(status(page)).toHaveText("Player 2 to move"));
  await pause(page);
  await expect(status(page)).toHaveText("Player 2 to move");
  await page.keyboard.press("Home");
  await page.keyboard.press("Enter");
  await expect.poll(() => ana.get(id)).toMatchObject({ moveCount: 2, lastMove: { move: { notation: "4,1" } } });
});

test("the last move is marked in the cells that it emptied and on the labels, in a replay too", async ({ server, visit }) => {
  const { ana, ben, id } = await server.duel(request);
  const page = await visit(`/m/${id}`, { as: ben });
  const expectMarks = async (labels: string[], value: string, cells: [number, number][]) => {
    await expect(page.locator(".diamantes .last")).toHaveText(labels);
    await expect(page.locator(".emptied")).toHaveText(cells.map(() => ""));
    for (const [row, column] of cells) await expect(cell(page, row, column)).toHaveAttribute("data-taken", value);
  };
  await ana.play(id, "2,2");
  await ben.play(id, "4,1");
  await expectMarks(["1", "4"], "3", [
    [3, 1],
    [3, 2],
    [4, 2],
  ]);
  await ana.resign(id);
  await page.reload();
  await button(page, "Previous move").click();
  await expectMarks(["2", "2"], "4", [
    [1, 1],
    [2, 1],
    [1, 2],
    [2, 2],
    [1, 3],
  ]);
});
