import { execFile } from "node:child_process";
import { copyFile, readFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import type { Locator, Page } from "@playwright/test";
import { currentMatch, openContest } from "./support/contests";
import { expect, phone, test } from "./support/fixtures";
import { button, card, dialog, giveName, inPlace, link, matchId, playerOf, playOut } from "./support/page";
import { program, type Server } from "./support/server";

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
    if (decided === 0) await button(student, "Next game").tap();
  }
  await expect(student.locator(".result")).toContainText(/The contest is over. You finished (1st|2nd) of 2, with/);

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
  await link(page, "Go to your game").click();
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

/** Presses a button, and once the page has settled returns the name of any control that has taken its place. */
async function successorOf(control: Locator): Promise<string | undefined> {
  await control.click({ trial: true });
  const box = (await control.boundingBox())!;
  await control.click(inPlace);
  await expect(control).toBeHidden();
  return control.page().evaluate(({ x, y, width, height }) => {
    const overlaps = (other: DOMRect) => other.left < x + width && other.right > x && other.top < y + height && other.bottom > y;
    return [...document.querySelectorAll("main :is(a, button)")].find((one) => overlaps(one.getBoundingClientRect()))
      ?.textContent;
  }, box);
}

for (const [width, height] of [
  [320, 568],
  [750, 342],
  [1280, 800],
] as const) {
  test(`no control takes the place of Enter, Leave or Start, at ${width}×${height}`, async ({ server, visit }) => {
    const { path, teacher } = await openContest(server, { game: "alak" }, "ana", "ben");
    const page = await visit(path, { as: teacher, viewport: { width, height }, reducedMotion: "reduce" });
    for (const name of ["Enter the contest", "Leave", "Start the contest"]) {
      expect(await successorOf(button(page, name)), name).toBeUndefined();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
  });
}

test("where notifications cannot be offered, their row leaves no gap", async ({ server, visit }) => {
  const { path, entrants } = await openContest(server, { game: "alak" }, "ana");
  const page = await visit(path, { as: entrants[0], permissions: ["notifications"], reducedMotion: "reduce" });
  const [above, below] = [await card(page, "Your entry").boundingBox(), await page.locator(".entries").boundingBox()];
  expect(below!.y - above!.y - above!.height).toBeCloseTo(16);
});

test("games that were forfeited unplayed are counted apart, and one who never moves is absent", async ({ server, visit }) => {
  const { path, start, contestId, entrants } = await openContest(server, { game: "2048", deals: 4 }, "ana", "ben");
  const [ana, ben] = entrants;
  await start();
  await ana.resign(await currentMatch(ana));
  await currentMatch(ben);
  await ben.contests.leaveContest({ contestId });
  const page = await visit(path);
  await expect(card(page, "Standings").getByRole("row", { name: /ana/ })).toContainText("absent");
  await expect(card(page, "Standings")).toContainText("Whoever never makes a move scores nothing.");

  await ana.contests.leaveContest({ contestId });
  const { matches } = await ana.contests.listContestMatches({ contestId });
  const unplayed = 8 - matches.length;
  await expect(page.getByText(`8 of 8 games, ${unplayed} of them not played`)).toBeVisible();
  await expect(card(page, "Games").getByRole("link")).toHaveCount(matches.length);
  await expect(card(page, "Games")).toContainText(`Not listed: ${unplayed} games`);
});

test.describe(() => {
  test.use({ flags: ["--invite-code it's-open"] });

  test("the command that the page shows enters a bot, which plays", async ({ server, visit }) => {
    const teacher = await server.register("teacher", "it's-open");
    const contestId = (await teacher.contests.createContest({ game: "alak", deals: 1, levels: ["random"] })).contest!.id;
    const page = await visit(`/c/${contestId}#invite=it's-open`);
    const command = await card(page, "Enter a bot").locator("code").innerText();
    await copyFile(join(import.meta.dirname, "../../examples/programs/first.sh"), join(server.dir, "mybot"));
    const env = { PATH: `${program("")}:${process.env.PATH}`, HOME: server.dir };
    const bot = promisify(execFile)("sh", ["-c", `exec ${command}`], { cwd: server.dir, env, timeout: 60_000 });
    await expect(card(page, "2 entrants")).toContainText("mybot");
    await teacher.contests.startContest({ contestId });
    await bot;
    const { standings, decidedCount } = (await teacher.contests.getContest({ contestId })).contest!;
    expect([decidedCount, standings.find(({ player }) => player === "mybot")!.forfeits]).toEqual([2, 0]);
  });
});

test.describe(() => {
  test.use({ flags: ["--unlimited"] });

  for (const count of [28, 200]) {
    test(`a projector shows all of ${count} entrants, before and after the start`, async ({ server, visit }) => {
      const names = Array.from({ length: count }, (_, i) => (i ? `Student${i}` : "W".repeat(20)));
      const { path, start, teacher } = await openContest(server, { game: "alak", parallel: 1 }, ...names);
      const pages: Page[] = [];
      for (const height of [1080, 720]) {
        const page = await visit(path, { as: teacher, viewport: { width: (height * 16) / 9, height }, reducedMotion: "reduce" });
        await button(page, "Full screen").click();
        await expect(page.getByRole("navigation")).toBeHidden();
        pages.push(page);
      }
      const expectAllInSight = async (selector: string) => {
        for (const page of pages) {
          await expect(page.locator(selector)).toHaveCount(count);
          const { outside, size } = await page.locator(selector).evaluateAll((all) => ({
            outside: all.filter(
              (one) => one.getBoundingClientRect().bottom > innerHeight || one.getBoundingClientRect().right > innerWidth,
            ).length,
            size: parseFloat(getComputedStyle(all[0]!).fontSize) / innerHeight,
          }));
          expect(outside).toBe(0);
          expect(size).toBeGreaterThan(count === 28 ? 1 / 40 : 1 / 80);
        }
      };
      await expectAllInSight(".entrants li");
      for (const page of pages) await expect(page.locator(".qr")).toBeInViewport({ ratio: 1 });
      await start();
      await expectAllInSight(".standings tbody tr");
    });
  }
});

test("a refusal shows in full screen too", async ({ server, visit }) => {
  const { path, teacher } = await openContest(server, { game: "alak" });
  const page = await visit(path, { as: teacher });
  await button(page, "Full screen").click();
  await expect(page.getByRole("navigation")).toBeHidden();
  await button(page, "Start the contest").click();
  await expect(page.getByRole("banner").getByText("The contest needs more entrants before it can start.")).toBeInViewport();
});
