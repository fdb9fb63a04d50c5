// The page says what has happened: on whatever screen, on every device, and after a reload.
import type { Page } from "@playwright/test";
import { expect, phone, test } from "./support/fixtures";
import { button, card, dialog, giveName, heading, inPlace, link, matchId, move, status } from "./support/page";
import type { Player } from "./support/server";

const message = (page: Page) => page.getByRole("complementary", { name: "Messages" });

const ends: Record<string, [start: (ana: Player, ben: Player) => Promise<string>, told: string]> = {
  "a loss on time": [
    async (ana, ben) => {
      const matchId = await ana.create({ game: "alak", opponent: "ben", clock: { seconds: 1n } });
      await ben.matches.joinMatch({ matchId });
      return matchId;
    },
    "Alak with ben: You lost. You ran out of time.",
  ],
  "a resignation": [
    async (ana, ben) => {
      const matchId = await ana.create({ game: "alak", opponent: "ben" });
      await ben.matches.joinMatch({ matchId });
      await ben.resign(matchId);
      return matchId;
    },
    "Alak with ben: You won. ben resigned.",
  ],
  "a declined invitation": [
    async (ana, ben) => {
      const matchId = await ana.create({ game: "alak", opponent: "ben" });
      await ben.resign(matchId);
      return matchId;
    },
    "Alak: Declined. ben declined the invitation.",
  ],
};

for (const [name, [happen, told]] of Object.entries(ends)) {
  test(`${name} is told away from the match, until it is read`, async ({ server, visit }) => {
    const [ana, ben] = [await server.register("ana"), await server.register("ben")];
    const page = await visit("/leaders", { as: ana });
    await expect(heading(page, "Leaderboards")).toBeVisible();
    const id = await happen(ana, ben);
    await expect(message(page)).toHaveText(told);
    await page.reload();
    await link(page, told).click();
    expect(await matchId(page)).toBe(id);
    await expect(page.locator(".result")).toBeVisible();

    await ben.resign(await ana.create({ game: "diamantes", opponent: "ben" }));
    await page.goto("/");
    await expect(card(page, "While you were away").getByRole("link")).toHaveText([/^Diamantes/]);

    const other = await visit("/", { as: ana, ...phone });
    await expect(card(other, "While you were away")).toContainText(told);
    await button(other, "Mark as read").tap();
    await expect(card(other, "While you were away")).toHaveCount(0);
  });
}

test("a tab that nobody is looking at does not use the news up", async ({ server, visit }) => {
  const { ana, ben, id } = await server.duel({ game: "alak" });
  const behind = await visit(`/m/${id}`, { as: ana });
  await expect(status(behind)).toHaveText("Your turn");
  const page = await behind.context().newPage();
  await page.goto("/leaders");
  await expect(message(page)).toContainText("Your turn");
  await ben.resign(id);
  await expect(heading(behind, "You won")).toBeVisible();
  await expect(message(page)).toContainText("ben resigned.");
});

test("what the player did themselves is no news", async ({ server, visit }) => {
  const { ana, ben, id } = await server.duel({ game: "alak" });
  await ana.resign(id);
  await ana.playToEnd(await ana.create({ game: "diamantes", opponent: "random", options: { size: 4 } }), "random");
  await ben.resign(await ana.create({ game: "diamantes", opponent: "ben" }));
  const page = await visit("/", { as: ana });
  await expect(card(page, "While you were away").getByRole("link")).toHaveText([/ben declined the invitation/]);
});

test("a draw is declined by a button or by a move, and the offerer hears of it", async ({ server, visit }) => {
  const { ana, ben, id } = await server.duel({ game: "alak" });
  const offer = (player: Player) => player.matches.act({ matchId: id, action: { kind: { case: "offerDraw", value: {} } } });
  await offer(ana);
  await ana.play(id, "0-4");
  const [away, bens] = [await visit("/leaders", { as: ana }), await visit(`/m/${id}`, { as: ben })];
  await button(bens, "Decline").click();
  await expect(button(bens, "Accept draw")).toHaveCount(0);
  await expect(status(bens)).toHaveText("Your turn");
  const declined = "ben declined the draw, so play goes on.";
  await expect(message(away)).toContainText(declined);
  await away.goto(`/m/${id}`);
  await expect(away.locator(".status")).toContainText(declined);

  await offer(ben);
  await ben.play(id, "10-6");
  await expect(away.locator(".status")).toContainText("You are offered a draw.");
  await move(away, "1-0");
  await expect(bens.locator(".status")).toContainText("ana declined the draw, so play goes on.");
});

test("on a small phone an offer of a draw comes into view, and so does its answer", async ({ server, visit }) => {
  const { ana, ben, id } = await server.duel({ game: "diamantes" });
  const small = { ...phone, viewport: { width: 320, height: 480 } };
  const [anas, bens] = [await visit(`/m/${id}`, { as: ana, ...small }), await visit(`/m/${id}`, { as: ben, ...small })];
  await ana.matches.act({ matchId: id, action: { kind: { case: "offerDraw", value: {} } } });
  await ana.play(id, "1,1");
  await expect(anas.locator(".status")).toContainText("You have offered a draw.");
  await expect(button(bens, "Decline")).toBeInViewport({ ratio: 0.9 });
  await button(bens, "Decline").tap();
  await expect(message(anas)).toHaveText("ben declined the draw, so play goes on.");
});

test("a match that waits for the opponent is told of once", async ({ server, visit }) => {
  const { ana, ben } = await server.duel({ game: "alak" });
  const page = await visit("/leaders", { as: ben });
  await expect(message(page)).toHaveText("Your match of Alak with ana is under way.");
  await button(message(page), "Close").click();
  await ana.create({ game: "diamantes", opponent: "ben" });
  await page.reload();
  await expect(message(page)).toHaveText("ana invites you to play Diamantes.");
});

test("a rematch is declined, and the offerer hears by whom", async ({ server, visit }) => {
  const { ana, ben, id } = await server.duel({ game: "alak" });
  await ana.resign(id);
  const [anas, bens] = [await visit(`/m/${id}`, { as: ana }), await visit(`/m/${id}`, { as: ben })];
  await button(anas, "Rematch").click();
  await expect(bens.locator(".result")).toContainText("ana wants a rematch.");
  await button(bens, "Decline").click();
  await expect(button(bens, "Rematch")).toBeVisible();
  await expect(anas.locator(".result")).toContainText("ben declined the rematch.");

  await button(anas, "Invite again").click();
  await expect(button(bens, "Accept the rematch")).toBeVisible();
  await button(anas, "Cancel the match").click();
  await expect(message(bens)).toHaveText("Alak with ana: Cancelled. ana withdrew the invitation.");
});

test("a match that waits is told of on every page, and is first at home", async ({ server, visit }) => {
  const { ana, ben, id } = await server.duel({ game: "alak", bank: { initial: { seconds: 600n } } });
  await ben.create({ game: "diamantes", opponent: "ana" });
  for (let i = 0; i < 8; i++) await ana.create({ game: "alak", opponent: "easy" });
  const turn = "Your turn in Alak with ben, and your clock is running.";
  const page = await visit("/leaders", { as: ana, ...phone });
  await expect(message(page).getByRole("link")).toHaveText([turn, "+1"]);
  await expect(page).toHaveTitle("● Leaderboards · gamesd");

  await link(page, "1 more, on the first page").tap();
  const rows = card(page, "Waiting for you").getByRole("link");
  await expect(rows).toHaveText([turn, "ben invites you to play Diamantes."]);
  await expect(rows.first()).toBeInViewport();
  await expect(page).toHaveTitle(/^● /);
  await expect(message(page)).toBeEmpty();
  await card(page, "Lobby").scrollIntoViewIfNeeded();
  await link(message(page), turn).tap(inPlace);
  expect(await matchId(page)).toBe(id);
});

test("a move on another device, and a rename, show in every tab", async ({ server, visit }) => {
  const { ana, id } = await server.duel({ game: "alak" });
  const first = await visit("/", { as: ana });
  await expect(first).toHaveTitle(/^● /);
  const second = await first.context().newPage();
  await second.goto(`/m/${id}`);
  await expect(status(second)).toHaveText("Your turn");

  await ana.play(id, "0-4");
  await expect(first).toHaveTitle("Pick a game · gamesd");
  await expect(card(first, "Your matches")).toContainText("Their turn");
  await server.operate("rename", "ana", "anna");
  await expect(heading(first, "Hello, anna")).toBeVisible();
  await expect(card(first, "Your matches")).toContainText("anna – ben");
  await expect(second.locator(".seats")).toContainText("anna");
  await second.reload();
  await expect(message(second)).toContainText("has renamed you anna.");
});

test("a guest who is too late for the seat is told so", async ({ server, visit }) => {
  const [ana, ben] = [await server.register("ana"), await server.register("ben")];
  const id = await ana.create({ game: "alak", opponent: "anyone" });
  const page = await visit(`/m/${id}`);
  await expect(button(page, "Join the match")).toBeVisible();
  await page.route("**/JoinMatch", async (route) => {
    await ben.matches.joinMatch({ matchId: id });
    await route.continue();
  });
  await giveName(page, "eva");
  await expect(page.getByText("Someone else took the seat first, so you are watching.")).toBeVisible();
  await page.reload();
  await expect(page.getByText("You are watching, since every seat is taken.")).toBeVisible();
  await link(page, "Start a match of your own").click();
  await expect(card(page, "New match")).toBeVisible();
});

test("an invited player who opens the link signed out is asked to sign in", async ({ server, visit }) => {
  const [ana, ben] = [await server.register("ana"), await server.register("ben")];
  const page = await visit(`/m/${await ana.create({ game: "alak", opponent: "ben" })}`);
  await expect(page.getByText("This seat is for ben. If that is you, sign in to join.")).toBeVisible();
  await page.getByLabel("Sign-in link or token").fill(ben.token);
  await button(page, "Sign in").click();
  await button(page, "Join the match").click();
  await expect(status(page)).toHaveText("ana to move");
});

test("after a cancelled link, inviting again gives a new link", async ({ server, visit }) => {
  const ana = await server.register("ana");
  const id = await ana.create({ game: "alak", opponent: "anyone" });
  const page = await visit(`/m/${id}`, { as: ana });
  await button(page, "Cancel the match").click();
  await button(page, "Invite again").click();
  const next = await matchId(page, id);
  await expect(page.getByLabel("Link to the match")).toHaveValue(`${server.url}/m/${next}`);
});

test("a wrong move in a puzzle names the reply", async ({ server, visit }) => {
  const ana = await server.register("ana");
  const { id, position } = (await ana.learning.startPuzzle({ game: "alak", level: "easy", seed: 1n })).match!;
  const { evaluations } = await ana.analysis.analyze({ game: "alak", position: position!.notation });
  const page = await visit(`/m/${id}`, { as: ana });
  await move(page, evaluations.at(-1)!.move!.notation);
  await expect(page.locator(".result")).toContainText(/Not solved.*machine moved from \d+ to \d+/);
});

test("a contest's game that a removal or a stop ends says so", async ({ server, visit }) => {
  const [org, ana, ben] = [await server.register("org"), await server.register("ana"), await server.register("ben")];
  const start = async () => {
    const contestId = (await org.contests.createContest({ game: "alak", clock: { seconds: 600n } })).contest!.id;
    for (const player of [ana, ben]) await player.contests.joinContest({ contestId });
    await org.contests.startContest({ contestId });
    return contestId;
  };
  let contestId = await start();
  const page = await visit(`/c/${contestId}`, { as: ana });
  const first = await matchId(page);
  await org.contests.removeEntrant({ contestId, name: "ana" });
  await expect(page.locator(".result")).toContainText("ForfeitedYou are out of the contest, and so forfeit this game.");

  contestId = await start();
  await page.goto(`/c/${contestId}`);
  await matchId(page, first);
  await org.contests.stopContest({ contestId });
  await expect(page.locator(".result")).toContainText("The contest was stopped, so this game does not count.");
});

for (const [width, height] of [
  [320, 568],
  [750, 342],
] as const) {
  test(`at ${width}×${height} a message covers and moves nothing`, async ({ server, visit }) => {
    const [ana, ben] = [await server.register("ana"), await server.register("b".repeat(24))];
    const page = await visit(`/m/${await ana.create({ game: "2048" })}`, { as: ana, ...phone, viewport: { width, height } });
    const before = await page.locator(".g2048").boundingBox();
    await ben.create({ game: "diamantes", opponent: "ana" });
    await expect(message(page)).toContainText("invites you");
    expect(await page.locator(".g2048").boundingBox()).toEqual(before);
    const [box, main] = [(await message(page).boundingBox())!, (await page.getByRole("main").boundingBox())!];
    expect(box.y + box.height).toBeLessThanOrEqual(main.y);
    await button(message(page), "Close").tap();
    await expect(link(page, "Contests")).toBeVisible();
  });
}

test("an answer is told, and can be closed", async ({ server, visit }) => {
  const ana = await server.register("ana");
  const page = await visit(`/m/${await ana.create({ game: "2048" })}`, { as: ana });
  await button(page, "Save").click();
  await button(dialog(page), "Save").click();
  await expect(message(page)).toContainText("Saved.");
  await button(message(page), "Close").click();
  await expect(message(page)).toBeEmpty();
});
