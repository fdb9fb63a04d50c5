import { desktop, expect, phone, test } from "./support/fixtures";
import { doubleEnter, pause } from "./support/keys";
import { boardOf, button, card, choose, dialog, giveName, heading, inPlace, matchId, move } from "./support/page";
import { lessons, playerOf, playOut, status, takeLesson } from "./support/page";

for (const [game, screen, level] of [
  ["2048", desktop, "random"],
  ["2048 Puzzle", desktop, "random"],
  ["Diamantes", phone, "medium"],
  ["Alak", phone, "best"],
] as const) {
  test(`a newcomer learns ${game}, gives a name and plays it to its end`, async ({ visit }) => {
    const page = await visit("/", { newcomer: true, ...screen, reducedMotion: "reduce" });
    await button(card(page, game), "Play").click();
    await takeLesson(page, game, screen === phone);
    await giveName(page, "ana");
    const id = await matchId(page);
    await playOut(page, await playerOf(page), level, screen === phone);
    await expect(heading(page, /^(You won|You lost|Draw|Game over)$/)).toBeVisible();

    await page.goto("/");
    await button(card(page, game), "Play").click();
    await matchId(page, id);
    await expect(status(page)).toHaveText("Your turn");
  });
}

test("a lesson takes only its own move, and closing it starts nothing", async ({ visit }) => {
  const page = await visit("/", { newcomer: true });
  await button(card(page, "Diamantes"), "Play").click();
  await move(page, "1,1");
  await expect(page.getByText("Make the marked move.")).toBeVisible();
  expect(await boardOf(page)).toBe("1,3,4,1/4,1,3,4/3,2,2,1/1,4,2,3");
  await page.keyboard.press("Escape");
  await expect(dialog(page)).toHaveCount(0);

  await button(card(page, "Diamantes"), "Play").click();
  await button(page, "Skip").click();
  await expect(heading(page, "Choose a name")).toBeVisible();
});

for (const [game, place] of [
  ["2048", 0],
  ["Diamantes", 1],
  ["Alak", 2],
] as const) {
  test(`the buttons of the lesson of ${game} stay put, and a double tap goes one step`, async ({ visit }) => {
    const viewport = { width: 320, height: 568 };
    const page = await visit("/", { newcomer: true, ...phone, viewport, locale: "es", reducedMotion: "reduce" });
    await page.locator(".game button.primary").nth(place).tap();
    await expect(page.locator(".lesson .board")).toBeVisible();
    const [skip, next] = [button(page, "Saltar"), page.locator(".lesson .primary")];
    const places = async () => [await skip.boundingBox(), await next.boundingBox()];
    const first = await places();
    const { x, y, width, height } = first[1]!;
    for (const [i, notation] of lessons[game].entries()) {
      await expect(page.getByText(`Paso ${i + 1} de`)).toBeVisible();
      await expect(next).toBeDisabled();
      expect(await places()).toEqual(first);
      await move(page, notation, true, inPlace);
      await expect(next).toBeEnabled();
      expect(await places()).toEqual(first);
      await next.tap(inPlace);
      if (i + 1 < lessons[game].length) await page.touchscreen.tap(x + width / 2, y + height / 2);
    }
    await expect(page.getByLabel("Tu nombre")).toBeVisible();
  });
}

test("a key that is held does not cross from one step of a lesson to the next", async ({ visit }) => {
  const page = await visit("/", { newcomer: true });
  await button(card(page, "Diamantes"), "Play").click();
  await expect(page.getByRole("grid")).toBeFocused();
  for (const key of ["ArrowUp", "ArrowRight"]) await page.keyboard.press(key);
  await doubleEnter(page, () => expect(button(page, "Next")).toBeFocused());
  await pause(page);
  await expect(page.getByText("Step 1 of 3")).toBeVisible();
  await doubleEnter(page, () => expect(page.getByRole("grid")).toBeFocused());
  await expect(page.getByText("Step 2 of 3")).toBeVisible();
  await expect(page.locator(".taken")).toHaveCount(0);
});

for (const viewport of [
  { width: 320, height: 568 },
  { width: 750, height: 342 },
]) {
  test(`Review, a mistake and the chart bring what they change into view at ${viewport.width}`, async ({ server, visit }) => {
    const { ana, ben, id } = await server.duel({ game: "diamantes", position: "4,3,2,2/4,4,1,2/1,4,4,4/3,3,2,3" });
    const page = await visit(`/m/${id}`, { as: ana, ...phone, viewport });
    await expect(status(page)).toHaveText("Your turn");
    await ana.play(id, "1,2");
    await ben.play(id, "4,4");
    await ana.resign(id);
    await button(page, "Review").tap();
    const [chart, mistake] = [page.locator(".plot"), page.locator(".mistakes button").first()];
    await expect(chart).toBeInViewport({ ratio: 0.99 });
    for (const target of [mistake, chart]) {
      await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
      await target.tap();
      await expect(page.locator(".step")).toContainText(target === chart ? "After move 1" : "The start");
      await expect(page.locator(".viewport")).toBeInViewport({ ratio: 0.99 });
      await expect(page.locator(".step [role=status]")).toBeInViewport({ ratio: 0.9 });
    }
  });
}

test("a replay steps through a match, shows its mistake, and retries from there", async ({ server, visit }) => {
  const { ana, ben, id } = await server.duel({ game: "alak", position: "__xxoo__o__" });
  await ana.play(id, "2-1");
  await ben.play(id, "8-9");
  await ana.resign(id);
  const page = await visit(`/m/${id}`, { as: ana });
  await expect(page.getByRole("img", { name: "Chart of the evaluation for ana" })).toBeVisible();
  await page.getByRole("slider").fill("1");
  await expect.poll(() => boardOf(page)).toBe("_x_xoo__o__");
  await button(page, "Next move").click();
  await expect.poll(() => boardOf(page)).toBe("_x_xoo___o_");

  await card(page, "Review")
    .getByRole("button", { name: /ana\s*2→1/ })
    .click();
  await expect(page.getByText("Better was 2→6: captures 2; wins in 1 move.")).toBeVisible();
  await page.waitForFunction(() => history.state === 0);
  await page.reload();
  await button(page, "Retry from here").click();
  await matchId(page, id);
  await move(page, "2-6");
  await expect(heading(page, "You won")).toBeVisible();
});

test("today's puzzles are on the first page, by level", async ({ server, visit }) => {
  const ana = await server.register("ana");
  const page = await visit("/", { as: ana });
  await choose(page, "Medium");
  await page.getByRole("button", { name: "Alak puzzle" }).click();
  expect(await ana.get(await matchId(page))).toMatchObject({ game: "alak", puzzle: { level: "medium" } });
  await expect(page.getByText("Exactly one move wins.")).toBeVisible();
});

test("a puzzle is failed, tried again and solved", async ({ server, visit }) => {
  const ana = await server.register("ana");
  const { id } = (await ana.learning.startPuzzle({ game: "alak", level: "easy", seed: 1n })).match!;
  const page = await visit(`/m/${id}`, { as: ana });
  const [{ legalMoves }, best] = [await ana.get(id), await ana.choose(id)];
  await move(page, legalMoves.find(({ notation }) => notation !== best)!.notation);
  await expect(heading(page, "Not solved")).toBeVisible();

  await button(page, "Try again").click();
  await matchId(page, id);
  await playOut(page, ana, "best");
  await expect(heading(page, "Solved")).toBeVisible();
});

test("the review of 2048 says what was wrong with a push", async ({ server, visit }) => {
  const ana = await server.register("ana");
  const id = await ana.create({ game: "2048", position: "2,4,8,16/4,8,16,32/8,16,32,64/2,2,64,128" });
  await ana.play(id, "up");
  const page = await visit(`/m/${id}`, { as: ana });
  await expect(card(page, "Review").getByRole("listitem")).toContainText(["??It leaves no cell for the new tile."]);
  await card(page, "Review").getByRole("button", { name: /up/ }).click();
  await expect(
    page.getByText(/played up \?\? \(0% to survive\)\. It leaves no cell for the new tile\. Better was/),
  ).toBeVisible();
});
