// What is the same in every game: starting a match, its controls and its clocks.
import { SeatKind } from "#api/match";
import { expect, test } from "./support/fixtures";
import { boardOf, button, choose, dialog, expectBoard, heading, matchId, move, slot, status } from "./support/page";

const start = "xxxx___oooo";

test("each level can be played, from either seat", async ({ server, visit }) => {
  const ana = await server.register("ana");
  const page = await visit("/", { as: ana });
  for (const level of ["Random", "Easy", "Medium", "Hard", "Best"]) {
    await page.goto("/new/diamantes");
    await choose(page, level);
    await choose(page, "Second");
    await page.getByLabel("Board size").fill("4");
    await button(page, "Start").click();
    await expect(page.locator(".last-move")).toContainText(`${level} machine picked`);
    await expect(page.getByRole("gridcell")).toHaveCount(16);
    expect((await ana.get(await matchId(page))).seats).toMatchObject([
      { kind: SeatKind.MACHINE, level: level.toLowerCase() },
      { player: "ana" },
    ]);
  }
});

test("two play at one screen", async ({ server, visit }) => {
  const ana = await server.register("ana");
  const page = await visit("/new/alak", { as: ana });
  await choose(page, "At this screen");
  await button(page, "Start").click();
  await expect(status(page)).toHaveText("Player 1 to move");
  await move(page, "0-4");
  await expect(status(page)).toHaveText("Player 2 to move");
  await move(page, "10-6");
  await expect.poll(() => boardOf(page)).toBe("_xxxx_oooo_");
});

test("a hint points at the best move, and undo takes back the machine's reply too", async ({ server, visit }) => {
  const ana = await server.register("ana");
  const id = await ana.create({ game: "alak", opponent: "easy", position: "x_xxoo__o__" });
  const page = await visit(`/m/${id}`, { as: ana });
  await button(page, "Hint").click();
  await expect(page.getByText("Try 2→6: captures 2; wins in 1 move.")).toBeVisible();
  await expect(slot(page, 2)).toHaveClass(/hinted/);

  await move(page, "3-1");
  await expect(page.locator(".last-move")).toContainText("Easy machine moved");
  await expect(page.locator(".hinted")).toHaveCount(0);
  await button(page, "Undo").click();
  await expect.poll(() => boardOf(page)).toBe("x_xxoo__o__");
});

test("load comes back to the save, and says when there is none", async ({ server, visit }) => {
  const ana = await server.register("ana");
  const id = await ana.create({ game: "alak", opponent: "me" });
  const page = await visit(`/m/${id}`, { as: ana });
  await button(page, "Load").click();
  await expect(page.getByText("You have not saved a match of this game.")).toBeVisible();
  await move(page, "0-4");
  await button(page, "Save").click();
  await button(dialog(page), "Save").click();
  await expect(page.getByText("Saved.")).toBeVisible();
  await move(page, "10-6");
  await expect.poll(() => boardOf(page)).toBe("_xxxx_oooo_");
  await button(page, "Load").click();
  await matchId(page, id);
  await expect.poll(() => boardOf(page)).toBe("_xxxx__oooo");
});

test("a draw is offered and accepted, and a rematch swaps the seats", async ({ server, visit }) => {
  const { ana, ben, id } = await server.duel({ game: "alak" });
  const [first, second] = [await visit(`/m/${id}`, { as: ana }), await visit(`/m/${id}`, { as: ben })];
  await button(first, "Offer draw").click();
  await button(dialog(first), "Offer draw").click();
  await expect(first.locator(".status")).toContainText("Move, and your offer of a draw goes with it.");
  await expect(first.locator(".controls button")).toHaveText(["Offer draw", "Resign"]);
  await move(first, "0-4");
  await expect(second.locator(".status")).toContainText("You are offered a draw.");
  await button(second, "Accept draw").click();
  for (const page of [first, second]) await expect(page.getByText("Both players agreed.", { exact: true })).toBeVisible();

  await button(first, "Rematch").click();
  await button(second, "Accept the rematch").click();
  expect(await matchId(second, id)).toBe(await matchId(first, id));
  await expect(status(second)).toHaveText("Your turn");
  await expect(status(first)).toHaveText("ben to move");
  expect(await boardOf(first)).toBe(start);
});

test("resigning asks first", async ({ server, visit }) => {
  const { ana, id } = await server.duel({ game: "alak" });
  const page = await visit(`/m/${id}`, { as: ana });
  await button(page, "Resign").click();
  await button(dialog(page), "Cancel").click();
  await move(page, "0-4");
  await expect(status(page)).toHaveText("ben to move");
  await button(page, "Resign").click();
  await button(dialog(page), "Resign").click();
  await expect(heading(page, "You lost")).toBeVisible();
  await expect(page.getByText("You resigned.", { exact: true })).toBeVisible();
});

test("the question goes when the match ends meanwhile", async ({ server, visit }) => {
  const { ana, ben, id } = await server.duel({ game: "alak" });
  const page = await visit(`/m/${id}`, { as: ana });
  await button(page, "Resign").click();
  await expect(dialog(page)).toBeVisible();
  await ben.resign(id);
  await expect(dialog(page)).toHaveCount(0);
  await expect(heading(page, "You won")).toBeVisible();
});

test("the mover's clock ticks, and the title says when it is your turn", async ({ server, visit }) => {
  const { ana, ben, id } = await server.duel({ game: "alak", bank: { initial: { seconds: 300n } } });
  const page = await visit(`/m/${id}`, { as: ben });
  const [anas, bens] = [page.getByRole("timer").first(), page.getByRole("timer").last()];
  await expect(page).toHaveTitle("ana to move · Alak · gamesd");
  await expect(anas).not.toHaveText((await anas.textContent())!);
  await expect(bens).toHaveText("5:00");

  await ana.play(id, "0-4");
  await expect(page).toHaveTitle("● Your turn · Alak · gamesd");
  await expect(bens).toHaveText(/^4:[45]\d$/);
  await expectBoard(page, ben, id);
});

test("a clock that runs out ends the match on screen", async ({ server, visit }) => {
  const { ben, id } = await server.duel({ game: "alak", clock: { seconds: 3n } });
  const page = await visit(`/m/${id}`, { as: ben });
  await expect(heading(page, "You won")).toBeVisible();
  await expect(page.getByText("ana ran out of time.", { exact: true })).toBeVisible();
});

test("a rated match offers no undo, hint or save", async ({ server, visit }) => {
  const ana = await server.register("ana");
  const page = await visit("/new/alak", { as: ana });
  await page.getByLabel("Rated").check();
  await button(page, "Start").click();
  await expect(page.locator(".controls button")).toHaveText(["Resign"]);
  expect((await ana.get(await matchId(page))).rated).toBe(true);
});

test("after Keep going, New game has the target that was chosen", async ({ server, visit }) => {
  const ana = await server.register("ana");
  const id = await ana.create({ game: "2048", position: "4,4,0,0/0,0,0,0/0,0,0,0/0,0,0,0:0:8" });
  const page = await visit(`/m/${id}`, { as: ana });
  await move(page, "left");
  await button(page, "Keep going to 16").click();
  await expect(page.locator(".seats")).toContainText("Target 16");
  await button(page, "New game").click();
  await button(dialog(page), "New game").click();
  await expect(page.locator(".seats")).toContainText("Target 8");
});
