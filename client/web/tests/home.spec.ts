// The first page, and the form for a new match.
import type { Locator, Page } from "@playwright/test";
import { expect, phone, test } from "./support/fixtures";
import { button, card, choose, link, matchId, playOut } from "./support/page";

/** Keeps a page's calls of some methods from the server, until the returned function is called. */
async function delay(page: Page, methods: RegExp): Promise<() => void> {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(methods, (route) => released.then(() => route.continue()));
  return release;
}

/** Returns where each element is on the page, however that is scrolled. */
const placesOf = (elements: Locator) =>
  elements.evaluateAll((all) =>
    all
      .map((one) => one.getBoundingClientRect())
      .map(({ x, y, width, height }) => [x, y + scrollY, width, height].map(Math.round)),
  );

test("a rated match's form shows what the match will have, and gives back what was typed", async ({ server, visit }) => {
  const ana = await server.register("ana");
  const page = await visit("/new/diamantes", { as: ana, ...phone });
  const [size, komi, clock] = [
    page.getByLabel("Board size"),
    page.getByLabel("Komi"),
    page.getByRole("combobox", { name: "Clock" }),
  ];
  const rated = page.getByLabel("Rated");
  await size.fill("5");
  await choose(page, "Second");
  const place = await placesOf(rated);
  await rated.check();
  await expect(size).toBeDisabled();
  expect(await placesOf(rated)).toEqual(place);
  await expect(page.getByRole("radio", { name: "by lot" })).toBeChecked();

  await rated.uncheck();
  await expect(size).toHaveValue("5");
  await expect(clock).toHaveValue("default");
  await expect(page.getByRole("radio", { name: "Second" })).toBeChecked();

  await rated.check();
  await expect(size).toHaveValue("8");
  await expect(komi).toHaveValue("2");
  await expect(clock).toHaveValue("day");
  await button(page, "Start").click();
  expect(await ana.get(await matchId(page))).toMatchObject({
    rated: true,
    options: { size: 8 },
    komi: 2,
    clock: { seconds: 86_400n },
  });
});

test("a field that goes and comes back has what was typed", async ({ visit }) => {
  const page = await visit("/new/alak");
  await choose(page, "Player, by name");
  await page.getByLabel("Their name").fill("ben");
  await choose(page, "Machine");
  await choose(page, "Player, by name");
  await expect(page.getByLabel("Their name")).toHaveValue("ben");

  await page.goto("/contests");
  await choose(page, "Diamantes");
  await page.getByLabel("Board size").fill("5");
  await choose(page, "Alak");
  await choose(page, "Diamantes");
  await expect(page.getByLabel("Board size")).toHaveValue("5");
});

test("only another player's name starts a match by name", async ({ server, visit }) => {
  const [ana] = [await server.register("ana"), await server.register("ben")];
  const page = await visit("/new/alak", { as: ana });
  await choose(page, "Player, by name");
  const name = page.getByLabel("Their name");
  const start = async (typed: string) => {
    await name.fill(typed);
    await button(page, "Start").click();
  };
  await start("   ");
  await expect(name).toBeFocused();
  await expect(name).toHaveValue("");
  for (const reserved of ["easy", "ME", "anyone"]) {
    await start(reserved);
    await expect(page.getByRole("alert")).toHaveText("Nobody here has that name.");
    await start("Ana");
    await expect(page.getByRole("alert")).toContainText("That is your own name.");
  }
  await start(" BEN ");
  await matchId(page);
  expect((await ana.matches.listMatches({})).matches).toMatchObject([{ seats: [{ player: "ana" }, { player: "ben" }] }]);
});

test("a solved puzzle is marked on every device, and its row says so", async ({ server, visit }) => {
  const ana = await server.register("ana");
  const [page, other] = [await visit("/", { as: ana, reducedMotion: "reduce" }), await visit("/", { as: ana, ...phone })];
  const puzzle = (device: Page, game: string) => device.getByRole("button", { name: `${game} puzzle` });
  await expect(puzzle(other, "Alak")).toContainText("Look 3 moves ahead");
  await puzzle(page, "Alak").click();
  await playOut(page, ana, "best");
  await page.goto("/");
  for (const device of [page, other]) {
    await expect(puzzle(device, "Alak")).toContainText("Solved");
    await expect(puzzle(device, "Diamantes")).toContainText("Look");
    await expect(link(card(device, "Your matches"), /Alak.*Easy puzzle.*Solved$/)).toBeVisible();
  }
  await choose(page, "Medium");
  await expect(puzzle(page, "Alak")).toContainText("Look");
});

test("a search that another tab has ended says so, and can begin again", async ({ server, visit }) => {
  const ana = await server.register("ana");
  const pages = [await visit("/", { as: ana, ...phone }), await visit("/", { as: ana, ...phone })];
  const said = (page: Page) => card(page, "Quick pairing").getByRole("status");
  for (const page of pages) await button(page, "5+3 Alak").click();
  // Either call may reach the server first.
  const stopped = async () =>
    (await Promise.all(pages.map((page) => said(page).filter({ hasText: "stopped" }).count()))).indexOf(1);
  await expect.poll(stopped).not.toBe(-1);
  const [earlier, later] = (await stopped()) === 0 ? [pages[0]!, pages[1]!] : [pages[1]!, pages[0]!];
  await expect(said(earlier)).toContainText("you began one in another tab or device. Go on there");
  await expect(earlier.getByText("not allowed")).toHaveCount(0);

  await button(earlier, "3+2 Alak").click();
  await expect(said(later)).toContainText("This search stopped");
  await expect(said(earlier)).toContainText("Waiting for an opponent");
});

for (const locale of ["en", "es"]) {
  test(`what loads late moves no control of the first page, in ${locale}`, async ({ server, visit }) => {
    const [ana, ben] = [await server.register("ana"), await server.register("ben")];
    await ana.create({ game: "2048-random" });
    await ben.create({ game: "alak", opponent: "anyone", isPublic: true });
    const page = await visit("/leaders", { as: ana, ...phone, viewport: { width: 320, height: 568 }, locale });
    const release = await delay(page, /\/(ListMatches|GetPuzzle|WatchNotifications)$/);
    await page.goto("/");
    const controls = page.locator(".game button, .game a, .choice input, .puzzle, .pools button");
    await expect(page.locator(".pools button")).toHaveCount(6);
    const before = await placesOf(controls);
    release();
    await expect(link(page, /^Continu(e|ar)$/)).toBeVisible();
    await expect(page.locator(".links a")).toHaveCount(2);
    await expect(page.locator(".puzzle .thumbnail > *")).toHaveCount(2);
    expect(await placesOf(controls)).toEqual(before);

    const lists = await placesOf(page.locator(".links a"));
    await button(page, "5+3 Alak").click();
    await expect(page.locator(".searching")).toBeVisible();
    expect(await placesOf(page.locator(".links a"))).toEqual(lists);
  });
}

test("a control that news has pushed ignores the pointer for a moment", async ({ server, visit }) => {
  const [ana, ben] = [await server.register("ana"), await server.register("ben")];
  const page = await visit("/", { as: ana, ...phone });
  const play = button(card(page, "2048"), "Play");
  await expect(card(page, "Lobby")).toContainText("No public match");
  await expect(play).not.toHaveAttribute("data-held");
  await play.evaluate((element) => {
    new MutationObserver(() => element.setAttribute("data-was-held", "")).observe(element, { attributeFilter: ["data-held"] });
  });
  await ben.create({ game: "alak", opponent: "ana" });
  await expect(play).toHaveAttribute("data-was-held");
  await play.click();
  await matchId(page);
});

test("rows of matches, and of a profile's games, have their points, moves and time", async ({ server, visit }) => {
  const { ana, ben, id } = await server.duel({ game: "diamantes" });
  await ana.play(id, "1,1");
  await ben.resign(id);
  const games = [];
  for (const moves of [8, 12]) {
    const game = await ana.create({ game: "2048-random", rated: true });
    for (let i = 0; i < moves; i++) await ana.play(game, await ana.choose(game, "easy"));
    await ana.resign(game);
    const { points } = (await ana.get(game)).position!;
    games.unshift(new RegExp(`ana · ${points[0]} points.*Rated.*${moves} moves · .*\\d:\\d\\d`));
  }
  const page = await visit("/", { as: ana });
  const score = (await ana.get(id)).position!.points.join("–");
  await expect(card(page, "Your matches").getByRole("link")).toHaveText([...games, new RegExp(`${score} · 1 move · .*You won`)]);
  await page.goto("/p/ana");
  await expect(card(page, "Recent rated matches").getByRole("link")).toHaveText(games);
});

test("the row of a contest's match says that it is one", async ({ server, visit }) => {
  const ana = await server.register("ana");
  const contestId = (await ana.contests.createContest({ game: "alak", levels: ["easy"] })).contest!.id;
  await ana.contests.joinContest({ contestId });
  await ana.contests.startContest({ contestId });
  const page = await visit("/", { as: ana });
  await expect(card(page, "Your matches")).toContainText("Alak · Contest");
});
