import type { Page } from "@playwright/test";
import { expect, phone, test } from "./support/fixtures";
import { pause } from "./support/keys";
import { boardOf, button, card, dialog, expectBoard, heading, inPlace, link, matchId, move } from "./support/page";

const game = "2048-random";

async function swipe(page: Page, right: number, down: number) {
  const { x, y, width, height } = (await page.locator(".tiles").boundingBox())!;
  const device = await page.context().newCDPSession(page);
  const at = (part: number) => [{ x: x + width / 2 + right * part, y: y + height / 2 + down * part }];
  await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
  for (const part of [0.3, 0.6, 1]) await device.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(part) });
  await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test("arrows, letters, buttons and swipes push, and a swipe does not scroll", async ({ server, visit }) => {
  const ana = await server.register("ana");
  const id = await ana.create({ game, position: "0,0,0,0/0,64,0,0/0,0,128,0/0,0,0,0", seed: 1n });
  const page = await visit(`/m/${id}`, { as: ana, ...phone });
  const gestures: [string, () => Promise<unknown>][] = [
    ["left", () => move(page, "left")],
    ["up", () => page.keyboard.press("w")],
    ["right", () => page.keyboard.press("l")],
    ["down", () => button(page, "Push down").tap(inPlace)],
    ["left", () => swipe(page, -80, 10)],
    ["up", () => swipe(page, 10, -80)],
  ];
  for (const [i, [direction, gesture]] of gestures.entries()) {
    await gesture();
    await expect.poll(() => ana.get(id)).toMatchObject({ moveCount: i + 1, lastMove: { move: { notation: direction } } });
    await expectBoard(page, ana, id);
  }
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("a swipe or an arrow does not scroll the page once the game has ended", async ({ server, visit }) => {
  const ana = await server.register("ana");
  const id = await ana.create({ game: "2048", position: "16,8,4,2/16,8,4,2/16,8,4,2/16,8,4,2" });
  const page = await visit(`/m/${id}`, { as: ana, ...phone, viewport: { width: 320, height: 568 }, reducedMotion: "reduce" });
  await move(page, "left");
  await expect(button(page, "Play again")).toBeInViewport({ ratio: 0.99 });
  const before = await page.evaluate(() => scrollY);
  expect(before).toBeGreaterThan(0);
  // The result's arrival holds the screen for a moment, which is when the swipe comes.
  await page.locator("body").evaluate((body) => body.toggleAttribute("data-held", true));
  await swipe(page, 0, 90);
  await page.keyboard.press("ArrowUp");
  await page.evaluate(() => new Promise(requestAnimationFrame));
  expect(await page.evaluate(() => scrollY)).toBe(before);
});

test("letters push by their place on any layout, unless they are those of a push", async ({ server, visit }) => {
  const ana = await server.register("ana");
  const id = await ana.create({ game, position: "0,0,0,0/0,64,0,0/0,0,128,0/0,0,0,0", seed: 1n });
  const page = await visit(`/m/${id}`, { as: ana });
  await expect(page.locator(".g2048")).toBeFocused();
  const device = await page.context().newCDPSession(page);
  const keys = [
    ["AZERTY", "z", "KeyW", "up"],
    ["AZERTY", "q", "KeyA", "left"],
    ["Russian", "ы", "KeyS", "down"],
    ["Russian", "д", "KeyL", "right"],
    ["Greek", "ς", "KeyW", "up"],
    ["Greek", "η", "KeyH", "left"],
    ["Colemak", "s", "KeyD", "down"],
    ["Dvorak", "d", "KeyH", "right"],
  ] as const;
  for (const [i, [layout, key, code, notation]] of keys.entries()) {
    for (const type of ["keyDown", "keyUp"] as const) await device.send("Input.dispatchKeyEvent", { type, key, code });
    await expect
      .poll(() => ana.get(id), `${key} on ${layout}`)
      .toMatchObject({ moveCount: i + 1, lastMove: { move: { notation } } });
  }
});

test("a player by keyboard sees a ring round the board, in the lesson and in the match", async ({ server, visit }) => {
  const page = await visit("/", { as: await server.register("ana"), newcomer: true });
  await button(card(page, "2048"), "Play").press("Enter");
  await expect(page.locator(".lesson .tiles")).toHaveCSS("outline-style", "solid");
  await pause(page);
  await button(page, "Skip").press("Enter");
  await expect(page.locator(".match .tiles")).toHaveCSS("outline-style", "solid");
});

test("a key that is held in the lesson does not push in the match behind it", async ({ server, visit }) => {
  const ana = await server.register("ana");
  const id = await ana.create({ game, position: "0,0,0,0/0,64,0,0/0,0,128,0/0,0,0,0" });
  const page = await visit(`/m/${id}`, { as: ana });
  await button(page, "How to play").click();
  await expect(page.locator(".lesson .g2048")).toBeFocused();
  await page.keyboard.down("ArrowLeft");
  await button(page, "Skip").click();
  await expect(page.locator("dialog")).toHaveCount(0);
  await page.keyboard.down("ArrowLeft");
  await page.keyboard.up("ArrowLeft");
  await button(page, "Push down").click();
  await expect.poll(() => ana.get(id)).toMatchObject({ moveCount: 1, lastMove: { move: { notation: "down" } } });
});

for (const [reducedMotion, moves] of [
  ["no-preference", true],
  ["reduce", false],
] as const) {
  test(`tiles slide and merge, with reduced motion at ${reducedMotion}`, async ({ server, visit }) => {
    const ana = await server.register("ana");
    const page = await visit(`/m/${await ana.create({ game, position: "0,8,0,8/0,0,0,0/0,0,0,0/0,0,0,0" })}`, {
      as: ana,
      reducedMotion,
    });
    const longest = await page.evaluateHandle(() => {
      const durations: Record<string, number> = {};
      new MutationObserver(() => {
        for (const kind of ["slides", "merges"]) {
          const tile = document.querySelector(`.tile.${kind}`);
          if (tile) durations[kind] = parseFloat(getComputedStyle(tile).animationDuration);
        }
      }).observe(document.body, { childList: true, subtree: true });
      return durations;
    });
    await move(page, "left");
    await expect.poll(() => boardOf(page)).toMatch(/^16,/);
    const { slides, merges } = await longest.jsonValue();
    expect([slides! > 0.05, merges! > 0.05]).toEqual([moves, moves]);
  });
}

test("no key of a fast player is dropped over a slow link", async ({ server, network, visit }) => {
  const ana = await server.register("ana");
  const [id, twin] = [await ana.create({ game, seed: 5n }), await ana.create({ game, seed: 5n })];
  const pushes = Array.from({ length: 80 }, (_, i) => ["left", "down", "down", "right", "down"][i % 5]!);
  for (const push of pushes) {
    if ((await ana.get(twin)).legalMoves.some(({ notation }) => notation === push)) await ana.play(twin, push);
  }
  const { moveCount, position } = await ana.get(twin);
  expect(moveCount).toBeGreaterThan(50);
  expect(moveCount).toBeLessThan(pushes.length);

  network.delay = 100;
  const page = await visit(`/m/${id}`, { as: ana, through: network });
  await expect(page.locator(".pad")).toBeVisible();
  for (const push of pushes) await page.keyboard.press({ left: "a", down: "s", right: "d" }[push]!);
  await expect.poll(() => ana.get(id)).toMatchObject({ moveCount, position: { notation: position!.notation } });
  await expectBoard(page, ana, id);
});

test("a win offers to keep going, and coming back to it makes no second match", async ({ server, visit }) => {
  const ana = await server.register("ana");
  const id = await ana.create({ game, position: "0,0,0,0/0,0,0,0/0,0,0,0/1024,1024,0,0:9000" });
  const page = await visit(`/m/${id}`, { as: ana });
  await move(page, "left");
  await expect(heading(page, "You won")).toBeVisible();
  await button(page, "Keep going to 4096").click();
  const next = await matchId(page, id);
  await expect(page.getByText("Target 4096")).toBeVisible();
  await expect(page.locator(".points")).toContainText("11048");

  await page.goBack();
  await button(page, "Keep going to 4096").click();
  expect(await matchId(page, id)).toBe(next);
});

test("the first page continues a game, and a new game keeps the best score", async ({ server, visit }) => {
  const ana = await server.register("ana");
  const id = await ana.create({ game });
  while (!(await ana.get(id)).position!.points[0]) await ana.play(id, await ana.choose(id, "easy"));
  const page = await visit("/", { as: ana });
  await link(card(page, "2048"), "Continue").click();
  expect(await matchId(page)).toBe(id);
  await button(page, "New game").click();
  await button(dialog(page), "New game").click();
  expect(await ana.get(await matchId(page, id))).toMatchObject({ moveCount: 0 });
  await expect(page.getByText(`Best ${(await ana.get(id)).position!.points[0]}`)).toBeVisible();
});

for (const viewport of [
  { width: 360, height: 640 },
  { width: 640, height: 360 },
]) {
  test(`the board, and then the result, are in view at ${viewport.width} by ${viewport.height}`, async ({ server, visit }) => {
    const ana = await server.register("ana");
    const id = await ana.create({ game: "2048", position: "16,8,4,2/16,8,4,2/16,8,4,2/16,8,4,2" });
    const page = await visit(`/m/${id}`, { as: ana, ...phone, viewport });
    await expect(page.locator(".tiles")).toBeInViewport({ ratio: 0.99 });
    await move(page, "left");
    await expect(page.locator(".result")).toContainText("That push left no cell for the new tile");
    await expect(button(page, "Play again")).toBeInViewport({ ratio: 0.99 });
  });
}
