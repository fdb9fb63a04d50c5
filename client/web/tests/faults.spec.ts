import type { Request } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import {
  boardOf,
  button,
  card,
  dialog,
  expectBoard,
  giveName,
  heading,
  link,
  matchId,
  move,
  playerOf,
  status,
} from "./support/page";

const offline = "Offline. Reconnecting…";

test("a reload and the back button lose and double nothing", async ({ server, visit }) => {
  const ana = await server.register("ana");
  const page = await visit("/", { as: ana });
  await button(card(page, "Alak"), "Play").dblclick();
  const id = await matchId(page);
  await move(page, "0-4");
  await expect(page.locator(".last-move")).toContainText("Easy machine moved");
  await page.reload();
  await expectBoard(page, ana, id);
  await page.goBack();
  await expect(card(page, "Your matches").getByRole("link")).toHaveCount(1);
  await page.goForward();
  await expectBoard(page, ana, id);
  expect((await ana.matches.listMatches({})).matches).toMatchObject([{ id, moveCount: 2 }]);
});

test("a name, a match and a move whose replies are lost are each made once", async ({ network, visit }) => {
  const page = await visit("/account", { through: network });
  network.loseReplyTo("Register");
  await giveName(page, "ana");
  await expect(heading(page, "ana")).toBeVisible();
  const ana = await playerOf(page);

  await page.goto("/");
  network.loseReplyTo("CreateMatch");
  await button(card(page, "2048 Puzzle"), "Play").click();
  const id = await matchId(page);
  network.loseReplyTo("Act");
  await move(page, "up");
  await expect(page.getByRole("log")).toContainText("Pushed up.");
  // An action waits for those before it, so the save comes after the move's repeat.
  await button(page, "Save").click();
  await button(dialog(page), "Save").click();
  await expect(page.getByText("Saved.")).toBeVisible();
  expect(network.lostReplies).toBe(3);
  expect((await ana.matches.listMatches({})).matches).toMatchObject([{ id, moveCount: 1 }]);
});

test("a phone that wakes with dead connections catches up", async ({ server, network, visit }) => {
  const { ana, ben, id } = await server.duel({ game: "alak" });
  const page = await visit(`/m/${id}`, { as: ben, through: network });
  await expect(status(page)).toHaveText("ana to move");
  network.silenceStreams();
  await ana.play(id, "0-4");
  expect(await boardOf(page)).toBe("xxxx___oooo");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
  await expect(status(page)).toHaveText("Your turn");

  network.silenceStreams();
  await move(page, "10-6");
  await expect(status(page)).toHaveText("ana to move");
});

test("a match opens its stream once", async ({ server, visit }) => {
  const { ana, ben, id } = await server.duel({ game: "alak" });
  const page = await visit(`/m/${id}`, { as: ben });
  await expect(status(page)).toHaveText("ana to move");
  let opened = 0;
  page.on("request", (request) => (opened += Number(request.url().endsWith("/WatchMatch"))));
  await page.reload();
  await expect(status(page)).toHaveText("ana to move");
  await ana.play(id, "0-4");
  await move(page, "10-6");
  await expect(status(page)).toHaveText("ana to move");
  expect(opened).toBe(1);
});

test("a stream that goes silent is replaced within four seconds", async ({ server, network, visit }) => {
  const { ana, ben, id } = await server.duel({ game: "alak", clock: { seconds: 300n } });
  // The page's own timers are the measure, so a slow machine cannot fail this.
  const page = await visit("/account", { as: ben, through: network });
  await page.clock.install();
  await page.goto(`/m/${id}`);
  await expect(status(page)).toHaveText("ana to move");
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000));
  network.silenceStreams();
  await ana.play(id, "0-4");
  await page.clock.runFor(4000);
  await expect(status(page)).toHaveText("Your turn");
});

test("while the server is down no clock runs, and the page says why", async ({ server, visit }) => {
  const { ana, id } = await server.duel({ game: "alak", bank: { initial: { seconds: 300n } } });
  const page = await visit(`/m/${id}`, { as: ana });
  await expect(status(page)).toHaveText("Your turn");
  await server.stop("SIGKILL");
  await expect(page.getByRole("timer")).toHaveText(["–:––", "5:00"]);
  await expect(page.locator(".status")).toContainText("If the server is down, the clocks have stopped.");
  await server.start();
  await expect(page.getByRole("timer")).toHaveText([/^(5:00|4:\d\d)$/, "5:00"]);
});

test("the page says when it is offline, and goes on afterwards", async ({ server, visit }) => {
  const { ana, ben, id } = await server.duel({ game: "alak" });
  const page = await visit(`/m/${id}`, { as: ben });
  await expect(status(page)).toHaveText("ana to move");
  await page.context().setOffline(true);
  await expect(page.getByText(offline)).toBeVisible();
  await ana.play(id, "0-4");
  await page.context().setOffline(false);
  await expect(page.getByText(offline)).toHaveCount(0);
  await move(page, "10-6");
  await expect.poll(() => ana.get(id)).toMatchObject({ moveCount: 2 });
});

test("a server that is killed comes back with every move that was shown", async ({ server, visit }) => {
  const ana = await server.register("ana");
  const id = await ana.create({ game: "alak", opponent: "me" });
  const page = await visit(`/m/${id}`, { as: ana });
  await move(page, "0-4");
  await expect(status(page)).toHaveText("Player 2 to move");
  await server.stop("SIGKILL");
  await expect(page.getByText(offline)).toBeVisible();
  await server.start();
  await move(page, "10-6");
  await expect(status(page)).toHaveText("Player 1 to move");
  expect(await ana.get(id)).toMatchObject({ moveCount: 2 });
});

test("eight tabs all follow a match, and any of them can move", async ({ server, visit }) => {
  const { ana, ben, id } = await server.duel({ game: "alak" });
  const tabs = [await visit(`/m/${id}`, { as: ana })];
  while (tabs.length < 8) {
    const tab = await tabs[0]!.context().newPage();
    await tab.goto(`/m/${id}`);
    await expect(status(tab)).toHaveText("Your turn");
    tabs.push(tab);
  }
  await move(tabs[0]!, "0-4");
  await ben.play(id, "10-6");
  for (const tab of tabs) await expectBoard(tab, ana, id);
  await move(tabs[3]!, "1-0");
  for (const tab of tabs) await expect(tab).toHaveTitle("ben to move · Alak · gamesd");
  expect((await ana.get(id)).moveCount).toBe(3);
});

test("tabs that are reviewing leave connections for a move", async ({ server, visit }) => {
  const { ana, id } = await server.duel({ game: "alak" });
  const finished = await ana.create({ game: "alak", opponent: "me" });
  await ana.play(finished, "0-4");
  await ana.resign(finished);
  const first = await visit("/account", { as: ana });
  const context = first.context();
  const reviews = new Set<Request>();
  context.on("requestfailed", (request) => reviews.delete(request));
  await context.route("**/ReviewMatch", (route) => void reviews.add(route.request()));
  for (let i = 0; i < 7; i++) {
    const tab = await context.newPage();
    await Promise.all([tab.waitForRequest(/ReviewMatch/), tab.goto(`/m/${finished}`)]);
  }
  await first.goto(`/m/${id}`);
  await expect.poll(() => reviews.size).toBe(2);
  await move(first, "0-4");
  await expect(status(first)).toHaveText("ben to move");
});

test("an invitation that is answered or withdrawn elsewhere is so here too", async ({ server, visit }) => {
  const [ana, ben] = [await server.register("ana"), await server.register("ben")];
  const [accepted, withdrawn] = [
    await ana.create({ game: "alak", opponent: "ben" }),
    await ana.create({ game: "alak", opponent: "ben" }),
  ];
  const page = await visit(`/m/${accepted}`, { as: ben });
  await expect(button(page, "Join the match")).toBeVisible();
  await ben.matches.joinMatch({ matchId: accepted });
  await expect(button(page, "Resign")).toBeVisible();

  await link(page, "gamesd").click();
  await expect(link(page, "ana invites you to play Alak.")).toHaveCount(1);
  await page.context().setOffline(true);
  await expect(page.getByText(offline)).toBeVisible();
  await ana.resign(withdrawn);
  await page.context().setOffline(false);
  await expect(link(page, "ana invites you to play Alak.")).toHaveCount(0);
});

for (const [path, title, method, empty] of [
  ["/", "Your matches", "ListMatches", "You have not played yet."],
  ["/", "Lobby", "ListMatches", "No public match is waiting or under way."],
  ["/contests", "Public contests", "ListContests", "There are none yet."],
  ["/leaders?game=2048-random", "2048", "ListLeaders", "Nobody has finished a rated match yet."],
] as const) {
  test(`the list ${title} is loading, failed, and then empty`, async ({ server, visit }) => {
    const page = await visit("/account", { as: await server.register("ana") });
    let fail = () => {};
    const failing = new Promise<void>((resolve) => (fail = resolve));
    await page.route(`**/${method}`, (route) => failing.then(() => route.abort()));
    await page.goto(path);
    await expect(card(page, title)).toContainText("Loading…");
    fail();
    await expect(card(page, title).getByRole("alert")).toHaveText("The server cannot be reached.");
    await page.unrouteAll();
    await expect(card(page, title)).toContainText(empty);
  });
}

test("an unknown id has a page of its own", async ({ visit }) => {
  const page = await visit("/");
  for (const [path, text] of [
    ["/m/0000000000", "There is no such match"],
    ["/m/%25%00", "There is no such match"],
    ["/c/0000000000", "There is no such contest"],
    ["/p/nobody", "Nobody here has that name."],
    ["/new/chess", "There is no such game here."],
    ["/elsewhere", "There is nothing at this address."],
  ] as const) {
    await page.goto(path);
    await expect(page.locator(".not-found"), path).toContainText(text);
  }
  await link(page, "Go to the games").click();
  await expect(heading(page, "Pick a game")).toBeVisible();
});

test("a title stays text", async ({ server, visit }) => {
  const title = '<img src=x onerror="alert(1)"> & <b>co</b>';
  await (await server.register("ana")).contests.createContest({ game: "alak", title, isPublic: true });
  const page = await visit("/contests");
  await page.getByText(title).click();
  await expect(heading(page, title)).toBeVisible();
  await expect(page).toHaveTitle(`${title} · gamesd`);
});
