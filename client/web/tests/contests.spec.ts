import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { expect, phone, test } from "./support/fixtures";
import { button, card, dialog, giveName, link, matchId, playerOf, playOut } from "./support/page";
import type { Server } from "./support/server";

async function download(page: Page, label: string) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, label).click()]);
  return { name: file.suggestedFilename(), data: await readFile(await file.path()) };
}

async function gameclisSheet(server: Server, id: string, format: string, language: string) {
  const file = join(server.dir, `standings.${format}`);
  await server.gamecli("reader", "contest", "show", id, `--${format}`, file, "--lang", language);
  return readFile(file);
}

test("an organiser opens and starts a contest, and a student plays it from a phone", async ({ server, visit }) => {
  const screen = await visit("/contests", { as: await server.register("teacher") });
  await screen.getByLabel("Title").fill("Friday club");
  await screen.getByLabel("Board size").fill("4");
  await screen.getByLabel("Deals").fill("1");
  await screen.getByLabel("Random").check();
  await button(screen, "Open the contest").click();
  const address = await screen.getByLabel("Link to the contest").inputValue();
  await button(screen, "Start the contest").click();
  await expect(screen.getByText("The contest needs more entrants before it can start.")).toBeVisible();

  const student = await visit(address, { ...phone, reducedMotion: "reduce" });
  await giveName(student, "ana");
  await expect(card(screen, "2 entrants")).toContainText("ana");
  await button(screen, "Start the contest").click();
  const played: string[] = [];
  for (const decided of [0, 1]) {
    played.push(await matchId(student, ...played));
    await expect(screen.getByText(`${decided} of 2 games`)).toBeVisible();
    await playOut(student, await playerOf(student), "best", true);
    await expect(student.getByText(/^Contest match with Random machine: /).first()).toBeVisible();
  }

  await expect(screen.getByText("Finished", { exact: true })).toBeVisible();
  const id = address.split("/c/")[1]!;
  const { standings } = (await server.watcher.contests.getContest({ contestId: id })).contest!;
  const { points, wins, draws, losses } = standings.find(({ player }) => player === "ana")!;
  const row = (table: string) => card(screen, table).getByRole("row", { name: /ana/ });
  await expect(row("Standings")).toContainText(`${points}${wins}–${draws}–${losses}`);
  await expect(row("Crosstable").locator("td:not(.self)")).toHaveText(String(points));
  expect((await download(screen, "Download CSV")).data).toEqual(await gameclisSheet(server, id, "csv", "en"));
  await expect(card(screen, "Games").getByRole("link")).toHaveCount(2);
  await link(card(screen, "Games"), /^ana – Random machine/).click();
  expect(played).toContain(await matchId(screen));
  await expect(screen.getByRole("slider")).toBeVisible();
});

test("the organiser removes an entrant and stops, and the workbook is gamecli's, in the page's language", async ({
  server,
  visit,
}) => {
  const teacher = await server.register("teacher");
  const contestId = (await teacher.contests.createContest({ game: "alak" })).contest!.id;
  for (const name of ["ana", "ben", "eva"]) await (await server.register(name)).contests.joinContest({ contestId });
  await teacher.contests.startContest({ contestId });

  const page = await visit(`/c/${contestId}`, { as: teacher });
  await button(page, "Remove ana").click();
  await button(dialog(page), "Remove").click();
  await expect(card(page, "Standings").getByRole("row", { name: /ana/ })).toContainText("removed");
  await button(page, "Stop the contest").click();
  await button(dialog(page), "Stop the contest").click();
  await expect(page.getByText("Stopped", { exact: true })).toBeVisible();
  expect(await download(await visit(`/c/${contestId}`, { locale: "es" }), "Descargar .xlsx")).toEqual({
    name: `torneo-${contestId}.xlsx`,
    data: await gameclisSheet(server, contestId, "xlsx", "es"),
  });
});

test("a judged contest's programs are no players, and only its organiser sees whose they are", async ({ server, visit }) => {
  const [teacher, ana] = [await server.register("teacher"), await server.register("ana")];
  const fault = { kind: "exit", note: "It exited.", noteEs: "Terminó." };
  const programs = [{ player: "ana", name: "Ana Núñez", id: "007" }, { player: "ben" }, { player: "eva", fault }];
  const contestId = (await teacher.contests.createContest({ game: "alak", judging: { programs } })).contest!.id;
  const { pairings } = await teacher.contests.getSchedule({ contestId });
  await teacher.contests.reportGames({ contestId, games: [{ pairing: pairings[0]!.number, fault, turnMicroseconds: [1n] }] });

  const screen = await visit(`/c/${contestId}`, { as: teacher });
  await expect(card(screen, "Standings")).toContainText("Ana Núñez (007)");
  expect((await download(screen, "Download CSV")).data.toString()).toContain("Ana Núñez");

  const page = await visit(`/c/${contestId}`, { as: ana });
  const standings = card(page, "Standings");
  await expect(standings.getByRole("row", { name: /eva/ })).toContainText("did not start");
  await expect(standings).not.toContainText("Núñez");
  await expect(standings.locator("a, .own")).toHaveCount(0);
  await expect(page.getByRole("button", { name: /Leave|Enter/ })).toHaveCount(0);
  expect((await download(page, "Download CSV")).data.toString()).not.toContain("Núñez");
  await link(card(page, "Games"), /ana – ben|ben – ana/).click();
  await expect(page.locator(".seats")).toContainText(/ana.*ben|ben.*ana/);
  await expect(page.locator(".seats").locator("a, .tag")).toHaveCount(0);
});

test("a match that began while the page was closed opens once, and is then a link", async ({ server, visit }) => {
  const ana = await server.register("ana");
  const contestId = (await ana.contests.createContest({ game: "alak", levels: ["random"], clock: { seconds: 300n } })).contest!
    .id;
  await ana.contests.joinContest({ contestId });
  await ana.contests.startContest({ contestId });
  await expect.poll(async () => (await ana.matches.listMatches({})).matches).toHaveLength(1);
  const page = await visit(`/c/${contestId}`, { as: ana });
  const id = await matchId(page);
  await page.goBack();
  await link(page, "Your match is under way. Go back to it.").click();
  expect(await matchId(page)).toBe(id);
});

test("the games under way come first, however many have finished", async ({ server, visit }) => {
  const ana = await server.register("ana");
  const request = {
    game: "diamantes",
    options: { size: 4 },
    deals: 35,
    levels: ["random", "easy", "medium", "hard"],
    clock: { seconds: 300n },
  };
  const contestId = (await ana.contests.createContest(request)).contest!.id;
  await ana.contests.joinContest({ contestId });
  await ana.contests.startContest({ contestId });
  await expect.poll(async () => (await ana.contests.getContest({ contestId })).contest!.decidedCount).toBeGreaterThan(200);
  const games = card(await visit(`/c/${contestId}`), "Games");
  await expect(games.getByRole("link").first()).toContainText("Watch");
  await expect(button(games, "Show more")).toBeVisible();
});

test("full screen drops the header and enlarges the type", async ({ server, visit }) => {
  const { contest } = await (await server.register("teacher")).contests.createContest({ game: "alak" });
  const page = await visit(`/c/${contest!.id}`, { viewport: { width: 1920, height: 1080 } });
  const typeSize = () => page.evaluate(() => parseFloat(getComputedStyle(document.documentElement).fontSize));
  const usual = await typeSize();
  await button(page, "Full screen").click();
  await expect(page.getByRole("banner")).toBeHidden();
  expect(await typeSize()).toBeGreaterThan(usual);
});

test("a large crosstable is not sent until it is asked for", async ({ server, visit }) => {
  const teacher = await server.register("teacher");
  const request = { game: "2048", deals: 50, clock: { seconds: 300n } };
  const contestId = (await teacher.contests.createContest(request)).contest!.id;
  for (let i = 0; i < 33; i++) await (await server.register(`p${i}`)).contests.joinContest({ contestId });
  await teacher.contests.startContest({ contestId });
  const page = await visit(`/c/${contestId}`);
  await expect(card(page, "Standings").getByRole("row")).toHaveCount(34);
  await expect(card(page, "Crosstable").getByRole("row")).toHaveCount(0);
  await card(page, "Crosstable").getByRole("button").click();
  await expect(card(page, "Crosstable").locator("td")).toHaveCount(33 * 50);
});
