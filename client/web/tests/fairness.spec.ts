import { expect, phone, test } from "./support/fixtures";
import { button, card, choose, matchId, playOut, status } from "./support/page";
import type { Server } from "./support/server";

test("the form gives a komi, and the points say that they include it", async ({ server, visit }) => {
  const ana = await server.register("ana");
  const page = await visit("/new/diamantes", { as: ana, ...phone, reducedMotion: "reduce" });
  await page.getByLabel("Board size").fill("4");
  await page.getByLabel("Komi").fill("17");
  await button(page, "Start").click();
  const second = page.locator(".seats li").last();
  await expect(second).toContainText("with a komi of 17");
  await expect(second.locator(".points")).toHaveText("17 points");
  await playOut(page, ana, "best", true);
  await expect(page.locator(".result")).toContainText(/You lost.*\d+ to \d+, with a komi of 17/);
  await page.goto("/");
  await expect(card(page, "Your matches")).toContainText("Komi 17");
});

test("a contest has the even komi unless its form gives one", async ({ server, visit }) => {
  const page = await visit("/contests", { as: await server.register("teacher") });
  for (const [typed, terms] of [
    [undefined, "Diamantes 8×8 · Komi 2 · 2 deals"],
    ["0", "Diamantes 8×8 · 2 deals"],
  ] as const) {
    await page.goto("/contests");
    if (typed) await page.getByLabel("Komi").fill(typed);
    await button(page, "Open the contest").click();
    await page.waitForURL(/\/c\//);
    await expect(page.getByText(terms)).toBeVisible();
  }
});

/** Starts a contest between ana and a machine, and waits for its first match. */
async function startContest(server: Server) {
  const ana = await server.register("ana");
  const request = { game: "diamantes", options: { size: 4 }, levels: ["random"], clock: { seconds: 300n } };
  const contestId = (await ana.contests.createContest(request)).contest!.id;
  await ana.contests.joinContest({ contestId });
  await ana.contests.startContest({ contestId });
  await expect.poll(async () => (await ana.matches.listMatches({})).matches).toHaveLength(1);
  const { id } = (await ana.matches.listMatches({})).matches[0]!;
  return { ana, contestId, id };
}

test("a contest's match has its review and retries once the contest is over", async ({ server, visit }) => {
  const { ana, contestId, id } = await startContest(server);
  await ana.playToEnd(id, "easy");

  const page = await visit(`/m/${id}`, { as: await server.register("friend") });
  await expect(card(page, "Review")).toContainText("once the contest is over");
  await button(page, "Start").click();
  await expect(card(page, "The start")).toBeVisible();
  await expect(button(page, "Retry from here")).toBeHidden();

  await ana.contests.stopContest({ contestId });
  await page.keyboard.press("End");
  await expect(page.locator(".result")).toContainText("The contest was stopped early.");
  await expect(card(page, "Review")).toContainText(/mistake/);
  await button(page, "Start").click();
  await button(page, "Retry from here").click();
  await matchId(page, id);
});

test("a match that ended on screen has its review if its contest has ended since", async ({ server, visit }) => {
  const { ana, contestId, id } = await startContest(server);
  const page = await visit(`/m/${id}`);
  await expect(status(page)).toBeVisible();
  await ana.playToEnd(id, "easy");
  await expect(page.locator(".result")).toBeVisible();

  await ana.contests.stopContest({ contestId });
  await button(page.locator(".result"), /review/i).click();
  await expect(card(page, "Review")).toContainText(/mistake/);
});

test("the fourth rated match against a machine is refused, with the reason", async ({ server, visit }) => {
  const ana = await server.register("ana");
  for (const opponent of ["easy", "medium", "hard"]) await ana.create({ game: "alak", opponent, rated: true });
  const page = await visit("/new/alak", { as: ana });
  await choose(page, "Machine");
  await page.getByRole("checkbox", { name: /^Rated/ }).check();
  await button(page, "Start").click();
  await expect(page.getByRole("alert")).toContainText("three unfinished rated matches");
});
