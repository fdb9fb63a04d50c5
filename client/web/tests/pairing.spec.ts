// Quick pairing: who waits where, and what a player can do meanwhile. competing.spec.ts has the pairing itself.
import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { MatchState } from "#api/match";
import { expect, phone, test } from "./support/fixtures";
import { button, inPlace, link, matchId, move, status, takeLesson } from "./support/page";
import type { Player } from "./support/server";

const stillWaiting = (page: Page) => page.getByRole("banner").getByText("Waiting to play Alak 5+3");

async function waitIn(page: Page, pool: string): Promise<void> {
  await button(page, pool).click();
  await expect(button(page, pool)).toHaveAttribute("aria-pressed", "true");
}

/** Has a player wait for ten seconds of the page's time. */
async function waitLong(page: Page): Promise<void> {
  await page.clock.install();
  await page.reload();
  await waitIn(page, "5+3 Alak");
  await page.clock.fastForward(10_000);
}

async function seatsOf(player: Player, id: string): Promise<string[]> {
  return (await player.get(id)).seats.map(({ player, level }) => player || level).sort();
}

test("a visitor sees how many wait in each pool, until they stop", async ({ server, visit }) => {
  const [ana, visitor] = [await visit("/", { as: await server.register("ana") }), await visit("/")];
  await expect(button(visitor, "5+3 Alak")).toHaveAccessibleDescription("0 waiting");
  await waitIn(ana, "5+3 Alak");
  await expect(button(visitor, "5+3 Alak")).toHaveAccessibleDescription("1 waiting");
  await expect(button(visitor, "5+3 Diamantes")).toHaveAccessibleDescription("0 waiting");
  await expect(button(ana, "5+3 Alak")).toHaveAccessibleDescription("You are waiting");

  await link(ana, "Leaders").click();
  await expect(stillWaiting(ana)).toBeVisible();
  await button(ana, "Stop").click();
  await expect(stillWaiting(ana)).toBeHidden();
  await expect(button(visitor, "5+3 Alak")).toHaveAccessibleDescription("0 waiting");
});

test("a search begins with no flash of Loading, which a screen reader would read out", async ({ server, visit }) => {
  const page = await visit("/", { as: await server.register("ana") });
  await expect(button(page, "5+3 Alak")).toBeVisible();
  const flashes = await page.evaluateHandle(() => {
    const places = new Set<string>();
    new MutationObserver(() => {
      for (const place of ["header", ".pairing-status"]) if (document.querySelector(`${place} .loading`)) places.add(place);
    }).observe(document.body, { childList: true, subtree: true });
    return places;
  });
  await waitIn(page, "5+3 Alak");
  await expect(stillWaiting(page)).toBeVisible();
  await expect(page.locator(".offers")).toBeAttached();
  expect(await flashes.evaluate((places) => [...places])).toEqual([]);
});

test("two who take the offer of each other's pool at once meet", async ({ server, visit }) => {
  const [ana, ben] = [
    await visit("/", { as: await server.register("ana") }),
    await visit("/", { as: await server.register("ben") }),
  ];
  await waitIn(ana, "5+3 Alak");
  await expect(button(ben, "5+3 Alak")).toHaveAccessibleDescription("1 waiting");
  await waitIn(ben, "3+2 Diamantes");
  const offers = [button(ana, "Switch to Diamantes 3+2 1 waiting"), button(ben, "Switch to Alak 5+3 1 waiting")];
  for (const offer of offers) await expect(offer).toBeVisible();

  // Ben's call is slow to arrive, and Ana's time stands still: she must be found where she was.
  await ana.clock.install();
  await ana.clock.pauseAt(Date.now() + 60_000);
  await offers[0]!.dispatchEvent("click");
  await expect(offers[0]!).toHaveAttribute("aria-busy", "true");
  await offers[1]!.click();
  const id = await matchId(ben);
  await ana.clock.resume();
  expect(await matchId(ana)).toBe(id);
  expect((await server.watcher.get(id)).game).toBe("alak");
  await expect(button(ana, "Stop")).toBeHidden();
});

test("a switch holds though its offer goes away during the lesson", async ({ server, visit }) => {
  const ben = await visit("/", { as: await server.register("ben") });
  const ana = await visit("/", { as: await server.register("ana"), newcomer: true });
  await ana.evaluate(() => localStorage.setItem("learnt", "diamantes"));
  await ana.reload();
  await Promise.all([waitIn(ben, "5+3 Alak"), waitIn(ana, "3+2 Diamantes")]);
  await button(ana, "Switch to Alak 5+3 1 waiting").click();
  await button(ben, "5+3 Alak").click();
  await expect(ana.getByText("Switch to Alak")).toHaveCount(0);
  await waitIn(ben, "5+3 Alak");
  await takeLesson(ana, "Alak");
  expect(await matchId(ana)).toBe(await matchId(ben));
});

test("one who was first goes to a pool that only gamecli offers", async ({ server, visit }) => {
  const page = await visit("/", { as: await server.register("ana") });
  await Promise.all([page.waitForRequest(/FindMatch$/), waitIn(page, "5+3 Alak")]);
  const played = server.gamecli("ben", "play", "diamantes", "--clock", "45s");
  await button(page, "Switch to Diamantes 45 sec a move 1 waiting").click();
  expect(await played).toContain(await matchId(page));
});

test("after ten seconds a player can play the nearest machine, keeps their place, and loses nothing when a person comes", async ({
  server,
  visit,
}) => {
  const ana = await server.register("ana");
  const page = await visit("/", { as: ana, ...phone });
  await waitLong(page);
  await button(page, "Play the medium machine You keep your place").click();
  const practice = await matchId(page);
  await move(page, "0-4", true);
  await expect.poll(async () => (await ana.get(practice)).moveCount).toBe(2);
  await expect(stillWaiting(page)).toBeVisible();

  await server.gamecli("ben", "play", "alak");
  expect(await seatsOf(ana, await matchId(page, practice))).toEqual(["ana", "ben"]);
  await expect(page.getByText("An opponent has come. Your other match is kept")).toBeVisible();
  const { state, rated, timeLeft } = await ana.get(practice);
  expect([state, rated, timeLeft, await seatsOf(ana, practice)]).toEqual([
    MatchState.PLAYING,
    false,
    undefined,
    ["ana", "medium"],
  ]);
});

test("opening a match with a clock ends the wait, so that nobody is taken from it", async ({ server, visit }) => {
  const [ana, ben] = [await server.register("ana"), await server.register("ben")];
  const [page, visitor] = [await visit("/", { as: ana, ...phone }), await visit("/")];
  await waitIn(page, "5+3 Alak");
  await expect(button(visitor, "5+3 Alak")).toHaveAccessibleDescription("1 waiting");
  await ben.create({ game: "diamantes", opponent: "ana", rated: true });
  await link(page, "ben invites you to play Diamantes.").first().click();
  await button(page, "Join the match").click();
  await expect(page.getByText("You left quick pairing, since this match has a clock.")).toBeVisible();
  await expect(status(page)).toBeVisible();
  await expect(button(visitor, "5+3 Alak")).toHaveAccessibleDescription("0 waiting");
});

for (const [locale, colorScheme] of [
  ["en", "light"],
  ["es", "dark"],
] as const) {
  test(`the offers fit a small phone, move nothing and pass axe, in ${locale}`, async ({ server, visit }) => {
    await waitIn(await visit("/", { as: await server.register("ben") }), "10+5 Diamantes");
    const small = { ...phone, viewport: { width: 320, height: 568 } };
    const page = await visit("/", { as: await server.register("ana"), ...small, locale, colorScheme });
    await page.clock.install();
    await page.reload();
    const area = page.locator(".pairing-status");
    await area.scrollIntoViewIfNeeded();
    await expect(page.locator(".count.some")).toBeVisible();
    const before = await area.boundingBox();
    await button(page, "5+3 Alak").click(inPlace);
    await expect(area.locator(".offers button")).toHaveCount(1);
    await page.clock.fastForward(10_000);
    await expect(area.locator(".offers button")).toHaveCount(2);
    expect((await area.boundingBox())?.height).toBe(before?.height);
    const overflowing = (all: Element[]) =>
      all.filter((one) => one.scrollHeight > one.clientHeight || one.scrollWidth > one.clientWidth).map((one) => one.textContent);
    expect(await page.locator(".pools button, .pairing-status button").evaluateAll(overflowing)).toEqual([]);
    expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
    await page.locator(".search button").click();
    await expect(page.locator("header nav a").last()).toBeVisible();
    expect(await page.locator("header nav a").evaluateAll(overflowing)).toEqual([]);
  });
}
