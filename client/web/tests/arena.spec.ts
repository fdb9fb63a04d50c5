// An arena, for its organiser and on its entrants' phones. projector.spec.ts has the big screen.
import type { Page } from "@playwright/test";
import { anyMove, beat, currentMatch, expectAccessible, openArena } from "./support/contests";
import { expect, phone, test } from "./support/fixtures";
import { button, card, choose, dialog, giveName, link, liveMatchId, matchId, playerOf } from "./support/page";

const onPhone = { ...phone, reducedMotion: "reduce" } as const;
const entry = (page: Page) => page.locator(".next-game");
const countdown = (page: Page) => page.locator(".countdown").first();
const row = (page: Page, name: string) => card(page, "Standings").getByRole("row", { name: new RegExp(name) });

test("an organiser opens an arena with an evening's defaults, and only for a game for two", async ({ server, visit }) => {
  const page = await visit("/contests", { as: await server.register("teacher") });
  await expect(page.getByText("Everyone enters before the start")).toBeVisible();
  await choose(page, "Arena");
  await expect(page.getByText("people come and go")).toBeVisible();
  await choose(page, "2048");
  await expect(page.getByRole("radio", { name: "Arena" })).toHaveCount(0);
  await expect(page.getByLabel("Deals")).toHaveValue("2");
  await choose(page, "Alak");
  await page.getByLabel("Hard").uncheck();
  await expectAccessible(page);
  await button(page, "Open the contest").click();
  await expect(page.getByText(/Alak · Arena of 60 min · 30 sec/)).toBeVisible();
  const { contest } = await server.watcher.contests.getContest({ contestId: page.url().split("/c/")[1]! });
  expect(contest!.arena!.levels).toEqual(["easy", "medium"]);

  await button(page, "Start the contest").click();
  await expect(countdown(page)).toHaveText(/^59:/);
  await expect(page.getByLabel("Link to the contest")).toBeVisible();
  await link(page.getByRole("navigation"), "Contests").click();
  await expect(card(page, "Your contests")).toContainText(/Arena of 60 min.*Under way/);
});

test("a latecomer enters, plays, pauses, comes back, leaves, and is told their place", async ({ server, visit }) => {
  const { teacher, contestId, path, start } = await openArena(server, { levels: ["easy"] });
  await start();
  const page = await visit(path, onPhone);
  await giveName(page, "ana");
  await expect(entry(page)).toContainText(/You are 1st of 1, with 0 points. Waiting for an opponent.*half a minute/);
  await expectAccessible(page);
  const [ana, ben] = [await playerOf(page), await server.register("ben")];

  await link(page.getByRole("navigation"), "Contests").tap();
  await ben.contests.joinContest({ contestId });
  const first = await matchId(page);
  await expect(page.locator(".heading")).toContainText(/Arena 5\d:\d\d \(1st, 0 pts\)/);
  const watcher = await visit(path);
  await expect(link(watcher, "ana is playing: watch")).toHaveAttribute("href", `/m/${first}`);
  await expectAccessible(watcher);

  await beat(ana, ben);
  await expect(entry(page)).toContainText("You are 1st of 2, with 2 points. Press Next game");
  await expect(page.locator(".result .countdown")).toHaveText(/^5\d:/);
  await expectAccessible(page);
  await button(page, "Pause").tap();
  await expect(entry(page)).toContainText("You are paused.");
  await expect(row(watcher, "ana")).toContainText("paused");
  await button(page, "Come back").tap();
  await matchId(page, first);

  await page.locator(`a[href="${path}"]`).tap();
  await button(page, "Leave").tap();
  await expect(dialog(page)).toContainText("keep your points");
  await button(dialog(page), "Leave").tap();
  await expect(entry(page)).toContainText("You have left, and keep your points.");
  await expect(button(page, "Come back")).toBeVisible();

  await page.goto("/leaders");
  await teacher.contests.stopContest({ contestId });
  await expect(page.getByRole("banner")).toContainText("You finished 1st of 2, with 2 points.");
});

test("from one game to the next a phone lists no contests and no games", async ({ server, visit }) => {
  const { contestId, path, start, entrants } = await openArena(server, {}, "ana", "ben");
  const [ana, ben] = entrants;
  await ben.contests.joinContest({ contestId });
  await start();
  const page = await visit(path, { as: ana, ...onPhone });
  const played: string[] = [];
  const playOne = async () => {
    played.push(await liveMatchId(page, ...played));
    await beat(ana, ben);
    await button(page, "Next game").tap();
  };
  // The page's own first calls are over after the first game.
  await playOne();
  const calls: string[] = [];
  page.on("request", (request) => calls.push(request.url().split("/").pop()!));
  await playOne();
  await playOne();
  await matchId(page, ...played);
  expect(calls.filter((name) => name.startsWith("List"))).toEqual([]);
});

test("a phone that slept through a game is told on any screen, and comes back in one press", async ({ server, visit }) => {
  const { contestId, start, entrants } = await openArena(server, { clock: { seconds: 4n } }, "ana", "ben");
  const [ana, ben] = entrants;
  await ben.contests.joinContest({ contestId });
  const page = await visit("/leaders", { as: ana, ...onPhone });
  await expect(page.locator(".loading")).toHaveCount(0);
  await page.context().setOffline(true);
  await expect(page.getByRole("banner")).toContainText("Offline");
  const winOnTime = async () => {
    const id = await currentMatch(ben);
    if ((await ben.get(id)).yourTurn) await anyMove(ben, id);
    await expect.poll(async () => (await ben.get(id)).outcome).toBeDefined();
    return id;
  };
  await start();
  const lost = await winOnTime();

  await page.context().setOffline(false);
  await link(page, "You are paused, since you lost on time or without a move. Press here to come back.").tap();
  const [second] = await Promise.all([matchId(page, lost), winOnTime()]);

  // This time the game is on screen, and Come back is where Next game would be.
  await expect(entry(page)).toContainText("You are paused, since you lost on time");
  await expect(button(page, "Next game")).toHaveCount(0);
  await expect(button(page, "Come back")).toBeInViewport();
  await button(page, "Come back").tap();
  await matchId(page, lost, second);
});

test("a loss on time in mid-game says whose time is left, and how to play on", async ({ server, visit }) => {
  const { start, entrants } = await openArena(server, { clock: { seconds: 4n } }, "ana", "ben");
  const [ana, ben] = entrants;
  await start();
  const id = await currentMatch(ana);
  await Promise.all([anyMove(ana, id), anyMove(ben, id)]);
  if ((await ben.get(id)).yourTurn) await anyMove(ben, id);
  const page = await visit(`/m/${id}`, { as: ana, ...onPhone, locale: "es" });
  await expect(page.locator(".result")).toContainText(/Tiempo restante de la arena: 59:\d\d\s*Estás en pausa: perdiste/);
  await expect(button(page, "Seguir jugando")).toBeVisible();
});

test("a game waits, with a message, while another with a clock is on screen", async ({ server, visit }) => {
  const { start, entrants } = await openArena(server, {}, "ana", "ben");
  const [[ana, ben], eva] = [entrants, await server.register("eva")];
  const other = await ana.create({ game: "alak", opponent: "eva", clock: { seconds: 600n } });
  await eva.matches.joinMatch({ matchId: other });
  const page = await visit(`/m/${other}`, { as: ana });
  // The page knows of the arena before it starts.
  await Promise.all([page.waitForResponse(/ListContests$/), page.reload()]);
  await liveMatchId(page);
  await start();
  const id = await currentMatch(ben);
  await expect(page.getByRole("banner").locator(`a[href="/m/${id}"]`)).toBeVisible();
  expect(await matchId(page)).toBe(other);
  await eva.resign(other);
  expect(await matchId(page, other)).toBe(id);
});

test("in the last half minute no game is promised", async ({ server, visit }) => {
  const { path, start, entrants } = await openArena(server, { arena: { seconds: 29n }, levels: ["easy"] }, "ana");
  const page = await visit(path, { as: entrants[0], ...onPhone });
  await expect(countdown(page)).toHaveText("0:29");
  await start();
  await expect(entry(page).getByRole("status")).toHaveText(/points.\s+Time is nearly up, so there may be no other game.$/);
});

test("once the time is up nobody is offered a game, and the last one counts", async ({ server, visit }) => {
  const { contestId, path, start, entrants } = await openArena(server, { arena: { seconds: 3n } }, "ana", "ben", "eva");
  const [ana, ben, eva] = entrants;
  await eva.contests.pauseEntry({ contestId });
  const [page, late] = [await visit(path, { as: eva, ...onPhone }), await visit(path, onPhone)];
  await start();
  await expect(entry(page)).toContainText("Time is up. The last games are being played.");
  await expect(entry(page).getByRole("button")).toHaveCount(0);
  await expect(late.getByText("Time is up, so nobody else can enter.")).toBeVisible();
  await expect(late.getByLabel("Your name")).toHaveCount(0);

  const winner = await visit(path, { as: ana, ...onPhone });
  await liveMatchId(winner);
  await beat(ana, ben);
  await expect(entry(winner)).toContainText("The contest is over. You finished 1st of 3, with 2 points.");
  await expect(entry(winner)).toContainText("First place. Congratulations!");
  await expect(link(winner.locator(".result"), "Set a password")).toBeVisible();
  await expect(card(page, "Games").locator(".tag")).toHaveText(/^(2–0|0–2)$/);
  await expect(entry(page)).not.toContainText("Congratulations");
  await expect(card(page, "Podium").getByRole("listitem")).toHaveText([/ana.*2 points/, /ben.*0 points/]);
  await expectAccessible(page);
});

test("deleted entrants each keep a row", async ({ server, visit }) => {
  const { path, start, entrants } = await openArena(server, {}, "ana", "ben");
  await start();
  await beat(...entrants);
  const page = await visit(path, { locale: "es" });
  const rows = card(page, "Clasificación").locator("tbody tr");
  await expect(rows).toHaveText([/ana/, /ben/]);
  for (const player of entrants) await player.players.deletePlayer({ name: player.name });
  await expect(rows.locator("th")).toHaveText(["Jugador borrado", "Jugador borrado"]);
  await expect(rows.locator("b")).toHaveText(["2", "0"]);
  await expect(rows.getByRole("link")).toHaveCount(0);
});
