// An arena on the big screen.
import type { Page } from "@playwright/test";
import { anyMove, beat, currentMatch, expectAccessible, openArena } from "./support/contests";
import { expect, test } from "./support/fixtures";
import { button, card, expectBoard, matchId } from "./support/page";

async function project(page: Page): Promise<Page> {
  await button(page, "Full screen").click();
  await expect(page.getByRole("navigation")).toBeHidden();
  return page;
}

const steps = (page: Page) => card(page, "Podium").getByRole("listitem");

test("it follows the top game to its result, through a restart, and ends with a podium", async ({ server, visit }) => {
  const { teacher, contestId, path, start, entrants } = await openArena(server, {}, "ana", "ben");
  const [ana, ben] = entrants;
  const page = await visit(`${path}#invite=chess`, { reducedMotion: "reduce" });
  await page.evaluate(() => {
    const request = () => (document.documentElement.toggleAttribute("data-awake", true), new Promise(() => {}));
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  });
  await project(page);
  await expect(page.locator("html")).toHaveAttribute("data-awake");
  await expect(card(page, "Scan to enter")).toContainText(`${server.url}${path}Invite code: chess`);
  await start();
  const [top, id] = [card(page, "Top game"), await currentMatch(ana)];
  await Promise.all([anyMove(ana, id), anyMove(ben, id)]);
  await expectBoard(page, ana, id);
  await expectAccessible(page);

  await server.stop("SIGKILL");
  await expect(page.locator(".countdown")).toHaveText("–:––");
  await server.start();
  await expect(page.locator(".countdown")).toHaveText(/^59:/);

  // Two latecomers take the lead, and the game on screen stays.
  const [eva, leo] = [await server.register("eva"), await server.register("leo")];
  for (const player of [eva, leo]) await player.contests.joinContest({ contestId });
  await beat(eva, leo);
  await currentMatch(eva);
  await expect(card(page, "Leaders").getByRole("listitem").first()).toHaveText("1 eva 2");
  await Promise.all([anyMove(ana, id), anyMove(ben, id)]);
  await expectBoard(page, ana, id);
  await ben.resign(id);
  await ben.contests.pauseEntry({ contestId });
  await expect(top).toContainText("ana won");
  await expect(card(page, "Leaders")).toContainText("ben paused");
  await expect(top.locator(".seats")).toContainText("eva");

  await teacher.contests.stopContest({ contestId });
  await expect(steps(page)).toHaveText([/^(anaeva|evaana)1 2 points$/, /^(benleo|leoben)3 0 points$/]);
  await expect(card(page, "Scan to enter")).toHaveCount(0);
  await expectAccessible(page);
});

test("it stays up while its organiser plays, and has no podium if no game ended", async ({ server, visit }) => {
  const { teacher, contestId, path, start } = await openArena(server, {}, "ana");
  await teacher.contests.joinContest({ contestId });
  const page = await project(await visit(path, { as: teacher }));
  await start();
  await expect(page.getByRole("banner")).toContainText(/Your (turn|match)/);
  await expect(card(page, "Top game")).toContainText("teacher");
  await teacher.contests.stopContest({ contestId });
  await expect(card(page, "Podium")).toContainText("No game was finished");
});

test("an entrant in full screen gets their game, and no place on the podium once removed", async ({ server, visit }) => {
  const { teacher, contestId, path, start, entrants } = await openArena(server, {}, "ana", "ben");
  const [ana, ben] = entrants;
  const page = await project(await visit(path, { as: ana }));
  await start();
  expect(await matchId(page)).toBe(await beat(ana, ben));
  await teacher.contests.removeEntrant({ contestId, name: "ana" });
  await teacher.contests.stopContest({ contestId });
  await expect(steps(await visit(path))).toHaveText(["ben1 0 points"]);
});

test("a podium of three has the winner in the middle", async ({ server, visit }) => {
  const { teacher, contestId, path, start, entrants } = await openArena(server, {}, "Maximiliano_Fernandez_24", "ben", "eva");
  const [max, ben, eva] = entrants;
  await eva.contests.pauseEntry({ contestId });
  await start();
  await beat(max, ben);
  for (const player of [ben, eva]) await player.contests.joinContest({ contestId });
  await beat(ben, eva);
  await teacher.contests.stopContest({ contestId });
  const page = await project(await visit(path));
  await expect(steps(page)).toHaveText([`${max.name}1 2 points tie-break 4`, "ben2 2 points tie-break 0", "eva3 0 points"]);
  const [first, second, third] = await steps(page).evaluateAll((all) => all.map((step) => step.getBoundingClientRect().x));
  expect([second, first, third]).toEqual([first, second, third].toSorted((a, b) => a! - b!));
});

test.describe(() => {
  test.use({ flags: ["--unlimited"] });

  for (const [count, game] of [
    [5, "diamantes"],
    [21, "alak"],
    [200, "diamantes"],
  ] as const) {
    test(`with ${count} entrants all of it is in sight and large, all evening`, async ({ server, visit }) => {
      const names = Array.from({ length: count }, (_, i) => `${"W".repeat(21)}${i}`);
      const { teacher, contestId, path, start, entrants } = await openArena(
        server,
        { game, title: "Club ".repeat(19) + "!" },
        ...names,
      );
      const pages: Page[] = [];
      for (const [width, height] of [
        [1280, 720],
        [1920, 1080],
        [1024, 768],
      ] as const)
        pages.push(await project(await visit(path, { as: teacher, viewport: { width, height }, reducedMotion: "reduce" })));

      /** Takes each part's selector, with the least size of its type as a share of the screen's height. */
      const expectInSight = async (parts: Record<string, number>) => {
        for (const page of pages) {
          for (const [selector, size] of Object.entries(parts)) {
            const part = page.locator(selector).last();
            await expect(part).toBeInViewport({ ratio: 0.99 });
            expect(await part.evaluate((one) => parseFloat(getComputedStyle(one).fontSize) / innerHeight)).toBeGreaterThan(size);
          }
          const overflowing = (all: Element[]) =>
            all
              .filter((one) => one.scrollHeight > one.clientHeight + 1 || one.scrollWidth > one.clientWidth + 1)
              .map((one) => one.className);
          expect(await page.locator("html, .card:visible").evaluateAll(overflowing)).toEqual([]);
        }
      };
      const always = { ".countdown": 1 / 15, ".qr": 0, ".join-code > b": 1 / 45 };
      await expectInSight({ ".entrants li": 1 / 100, ...always });
      await start();
      await expectInSight({ ".board": 0, ".leading li": 1 / 30, ".seats .who": 1 / 45, ...always });

      // Five win, where there are so many games, which is more than a step names.
      const { matches } = await teacher.contests.listContestMatches({ contestId });
      for (const { matchId, seats } of matches.slice(0, 5)) await entrants[names.indexOf(seats[0]!.player)]!.resign(matchId);
      await teacher.contests.stopContest({ contestId });
      await expectInSight({ ".podium li": 1 / 32, ".leading li": 1 / 30 });
      await expect(steps(pages[0]!).first()).toContainText(count > 5 ? "and 1 more" : "2 points");
    });
  }
});
