// What an entrant of a contest is told, from the link to the end.
import type { Page } from "@playwright/test";
import { currentMatch, openContest } from "./support/contests";
import { expect, phone, test } from "./support/fixtures";
import { button, card, giveName, link, matchId, takeLesson } from "./support/page";

const result = (page: Page) => page.locator(".result");
const entry = (page: Page) => card(page, "Your entry");

test("arrows that go on as a 2048 game ends push nothing, and the next game waits to be asked for", async ({ server, visit }) => {
  const { path, start, contestId } = await openContest(server, { game: "2048", deals: 2, options: { target: 16 } });
  const ana = await server.register("ana");
  const page = await visit(path, { as: ana });
  await button(page, "Enter the contest").click();
  await expect(entry(page)).toContainText("You are in.");
  await start();
  const first = await matchId(page);
  await expect(page.locator(".pad")).toBeVisible();
  const pushAround = async () => {
    for (const way of ["Left", "Down", "Right", "Up"]) await page.keyboard.press(`Arrow${way}`);
  };
  while (!(await result(page).isVisible())) await pushAround();
  for (let i = 0; i < 3; i++) await pushAround();

  await expect(result(page)).toContainText("You have 1 game left. Press Next game when you are ready");
  expect((await ana.matches.listMatches({})).matches.map(({ id }) => id)).toEqual([first]);
  // Even a key that is still held when the next game opens pushes nothing in it.
  for (const way of ["Left", "Down"]) await page.keyboard.down(`Arrow${way}`);
  await ana.contests.acknowledgeResult({ contestId, matchId: first });
  const second = await matchId(page, first);
  await expect(page.locator(".pad")).toBeVisible();
  for (const way of ["Left", "Down"]) await page.keyboard.down(`Arrow${way}`);
  // An action waits for those before it, so the resignation comes after any push.
  await button(page, "Resign").click();
  await button(page.getByRole("dialog"), "Resign").click();
  await expect(result(page)).toContainText("The contest is over.");
  expect((await ana.get(second)).moveCount).toBe(0);

  // What the card has said is not told again.
  await expect.poll(() => page.evaluate(() => localStorage.getItem("read"))).toContain(`${contestId} over`);
});

test("a game's end says what comes next, on its card and on the contest's page, until the final place", async ({
  server,
  visit,
}) => {
  const { path, start, contestId, entrants } = await openContest(server, { game: "2048", deals: 2 }, "ana", "ben");
  const [ana, ben] = entrants;
  await start();
  const page = await visit(path, { as: ana, ...phone, viewport: { width: 320, height: 568 } });
  const first = await matchId(page);
  await ana.resign(first);
  await expect(result(page)).toContainText("You have 1 game left.");
  await expect(button(page, "Next game")).toBeInViewport({ ratio: 0.9 });
  await link(page, "Standings").click();
  await expect(entry(page)).toContainText("You have 1 game left.");
  await expect(link(page, "Your last game")).toHaveAttribute("href", `/m/${first}`);
  await button(page, "Next game").click();

  await ana.playToEnd(await matchId(page, first), "random");
  await expect(result(page)).toContainText(/You have played all your games. So far you are 1st of 2, with [\d,]+ points/);
  await expect(button(page, "Next game")).toBeHidden();
  const elsewhere = await visit("/leaders", { as: ana });
  await expect(elsewhere.getByText(/Club: You have played all your games./)).toBeVisible();

  await ben.contests.leaveContest({ contestId });
  const final = /The contest is over. You finished 1st of 2, with [\d,]+ points./;
  await expect(result(page)).toContainText(final);
  await expect(elsewhere.getByText(final)).toBeVisible();
  await elsewhere.reload();
  await elsewhere.getByText(final).click();
  await expect(entry(elsewhere)).toContainText(final);
});

test("one who is ready before their opponent is told what they wait for", async ({ server, visit }) => {
  const { path, start, contestId, entrants } = await openContest(server, { game: "alak" }, "ana", "ben");
  const [ana, ben] = entrants;
  await start();
  const page = await visit(path, { as: ana });
  const first = await matchId(page);
  await ben.resign(first);
  await button(page, "Next game").click();
  await expect(result(page)).toContainText("The next opens here once everyone in it is free");
  await ben.contests.acknowledgeResult({ contestId, matchId: first });
  await matchId(page, first);
});

test("those who are removed are told, before the start or in a game, and the rest are told of a stop", async ({
  server,
  visit,
}) => {
  const { path, start, contestId, teacher, entrants } = await openContest(server, { game: "2048" }, "ana", "ben", "eva");
  const [ana, ben, eva] = entrants;
  const removed = "The organiser has removed you from the contest.";
  const away = await visit("/leaders", { as: ana });
  await teacher.contests.removeEntrant({ contestId, name: "ana" });
  await away.getByText(`Club: ${removed} You can follow it, but not enter again.`).click();
  await expect(entry(away)).toContainText(removed);
  await expect(button(away, "Enter the contest")).toBeHidden();

  await start();
  const [bens, evas] = [await visit(path, { as: ben }), await visit(path, { as: eva })];
  await Promise.all([matchId(bens), matchId(evas)]);
  await teacher.contests.removeEntrant({ contestId, name: "ben" });
  await expect(result(bens)).toContainText(`${removed} Your finished games stand, and you forfeit the rest.`);

  await teacher.contests.stopContest({ contestId });
  const stopped = "The contest was stopped early. You finished 1st of 2, with 0 points.";
  await expect(result(evas)).toContainText(stopped);
  await expect((await visit("/", { as: eva })).getByText(`Club: ${stopped}`).first()).toBeVisible();
});

test("a contest that is called off is news for two weeks", async ({ server, visit }) => {
  const { contestId, teacher, entrants } = await openContest(server, { game: "alak" }, "ana");
  await teacher.contests.stopContest({ contestId });
  const open = (await teacher.contests.createContest({ game: "alak", title: "Later" })).contest!.id;
  await entrants[0].contests.joinContest({ contestId: open });
  await teacher.contests.removeEntrant({ contestId: open, name: "ana" });

  const page = await visit("/", { as: entrants[0] });
  const calledOff = page.getByText("Club: The contest was stopped early. No game had ended, so it has no result.");
  await expect(calledOff.first()).toBeVisible();
  await page.clock.setFixedTime(Date.now() + 15 * 86_400_000);
  await page.reload();
  await expect(page.getByText("Later: The organiser has removed you").first()).toBeVisible();
  await expect(calledOff).toHaveCount(0);
});

test("a newcomer is entered before their lesson, and told when their game takes its place", async ({ server, visit }) => {
  const { path, start, contestId } = await openContest(server, { game: "alak", levels: ["random"] });
  const page = await visit(path, { newcomer: true, ...phone });
  await giveName(page, "ana");
  await expect(page.getByText("If your game begins meanwhile, it takes the place of this lesson.")).toBeVisible();
  await expect(page.getByText("Step 1 of 4")).toBeVisible();
  expect((await server.watcher.contests.getContest({ contestId })).contest!.entrantCount).toBe(2);
  await start();
  await matchId(page);
  await expect(page.getByText("The lesson must wait: your game has begun, and its clock is running.").first()).toBeVisible();
});

test("a lesson that is finished while waiting goes away", async ({ server, visit }) => {
  const { path, entrants } = await openContest(server, { game: "alak" }, "ana");
  const page = await visit(path, { as: entrants[0], newcomer: true });
  await takeLesson(page, "Alak");
  await expect(page.locator(".lesson")).toBeHidden();
  await expect(entry(page)).toContainText("You are in.");
});

test("a latecomer is told why they cannot enter, and what they can do", async ({ server, visit }) => {
  const { path, start, entrants } = await openContest(server, { game: "alak" }, "ana", "ben");
  const typing = await visit(path);
  await typing.getByLabel("Your name").fill("ev");
  await start();
  await currentMatch(entrants[0]);
  for (const page of [typing, await visit(path)]) {
    await expect(page.getByText("This contest has started, so nobody else can enter.")).toBeVisible();
    await expect(link(page, "Play Alak now.")).toHaveAttribute("href", "/new/alak");
    await expect(card(page, "Games")).toContainText("Watch");
  }
});
