import { expect, phone, test } from "./support/fixtures";
import { button, card, expectBoard, giveName, heading, link, matchId, move, playerOf, status } from "./support/page";

test("a friend opens the link on a phone, types a name and is playing", async ({ server, visit }) => {
  const host = await visit("/", { as: await server.register("ana") });
  await button(card(host, "Alak"), "With a friend").click();
  const guest = await visit(await host.getByLabel("Link to the match").inputValue(), { newcomer: true, ...phone });
  await expect(heading(guest, "ana invites you to play Alak")).toBeVisible();
  await expect(heading(guest, "How to play Alak")).toBeVisible();
  await giveName(guest, "Benjamín");
  await expect(status(host)).toHaveText("Your turn");
  await move(host, "0-4");
  await expect(status(guest)).toHaveText("Your turn");
  await move(guest, "10-6", true);
  await expect(host.locator(".last-move")).toHaveText("Benjamín moved from 10 to 6.");
});

test("a phone and a gamecli play a rated match through a restart, while a third watches", async ({ server, visit }) => {
  const created = await server.gamecli("ana", "new", "diamantes", "vs", "anyone", "--rated", "--clock", "10m+5s");
  const address = /http\S+\/m\/\w+/.exec(created)![0];
  const [page, watcher] = [await visit(address, { ...phone, reducedMotion: "reduce" }), await visit(address)];
  await giveName(page, "ben");
  await expect(status(page)).toBeVisible();
  const [id, ben] = [await matchId(page), await playerOf(page)];

  for (let match = await ben.get(id); !match.outcome; match = await ben.get(id)) {
    if (match.moveCount === 4) {
      await server.stop();
      for (const one of [page, watcher]) await expect(one.getByText("Offline. Reconnecting…")).toBeVisible();
      await server.start();
    }
    const { notation } = match.legalMoves[0]!;
    await expectBoard(page, ben, id);
    if (match.yourTurn) await move(page, notation, true);
    else await server.gamecli("ana", "--match", id, "move", notation);
    await expect.poll(async () => (await ben.get(id)).moveCount, { intervals: [10] }).toBe(match.moveCount + 1);
  }
  await expect(heading(page, /^(You won|You lost|Draw)$/)).toBeVisible();
  await expect(heading(watcher, /^(ana won|ben won|Draw)$/)).toBeVisible();
  const { rating } = (await ben.get(id)).ratings[0]!;
  await expect(watcher.locator(".seats li").first()).toContainText(`${Math.round(rating)}?`);
});

test("quick pairing seats two who pick the same, and not one who stopped", async ({ server, visit }) => {
  const pages = [];
  for (const name of ["chloe", "ana", "ben"]) {
    const page = await visit("/", { as: await server.register(name) });
    await button(page, "5+3 Alak").dblclick();
    if (name === "chloe") {
      await expect(page.getByText("Waiting for an opponent…")).toBeVisible();
      await button(page, "5+3 Alak").click();
    } else pages.push(page);
  }
  const [id, other] = await Promise.all(pages.map((page) => matchId(page)));
  expect(other).toBe(id);
  const { rated, seats, bank } = await server.watcher.get(id!);
  expect([rated, seats.map(({ player }) => player).sort(), bank?.initial?.seconds]).toEqual([true, ["ana", "ben"], 300n]);
});

test("a public match comes into the lobby, and is joined from there", async ({ server, visit }) => {
  const [ana, ben] = [await server.register("ana"), await server.register("ben")];
  const page = await visit("/", { as: ben });
  await expect(page.getByText("No public match is waiting or under way.")).toBeVisible();
  await ana.create({ game: "alak", opponent: "anyone", isPublic: true });
  await link(card(page, "Lobby"), /^ana – open seat/).click();
  await button(page, "Join the match").click();
  await expect(status(page)).toHaveText("ana to move");
});

test("an invitation from a profile arrives at once, and is declined or accepted", async ({ server, visit }) => {
  const [ana, ben] = [await server.register("ana"), await server.register("ben")];
  const [host, guest] = [await visit("/", { as: ana }), await visit("/", { as: ben })];
  for (const [answer, result] of [
    ["Decline", "ben declined the invitation."],
    ["Join the match", "Your turn"],
  ] as const) {
    await guest.goto("/");
    await host.goto("/p/ben");
    await link(host, "Invite to Alak").click();
    await button(host, "Start").click();
    await link(card(guest, "Waiting for you"), "ana invites you to play Alak.").click();
    await button(guest, answer).click();
    await expect(host.locator(".panel").getByText(result, { exact: true })).toBeVisible();
  }
});

test("a turn in another match is told with a link to it", async ({ server, visit }) => {
  const { ana, ben, id } = await server.duel({ game: "alak" });
  const page = await visit("/", { as: ben });
  await expect(card(page, "Your matches")).toContainText("Their turn");
  await ana.play(id, "0-4");
  await expect(card(page, "Your matches")).toContainText("Your turn");
  await link(card(page, "Waiting for you"), "Your turn in Alak with ana.").click();
  expect(await matchId(page)).toBe(id);
});

test("the leaderboard leads to a profile, with its rating's chart", async ({ server, visit }) => {
  const ana = await server.register("ana");
  const ratings = [];
  for (const level of ["best", "random"]) {
    const id = await ana.create({ game: "diamantes", opponent: "easy", rated: true });
    await ana.playToEnd(id, level);
    const match = await ana.get(id);
    ratings.push(Math.round(match.ratings[match.yourSeats[0]! - 1]!.rating));
  }
  const page = await visit("/leaders?game=diamantes");
  await expect(page.getByRole("row", { name: /ana/ })).toContainText(`${ratings[1]}?`);
  await link(page, "ana").click();
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  await expect(page.getByRole("img", { name: `Chart of the rating, which has been between ${low} and ${high}` })).toBeVisible();
  await expect(card(page, "Recent rated matches").getByRole("link")).toHaveCount(2);
});

test("the leaderboard offers a rated match, and says why its player then stands below the machines", async ({
  server,
  visit,
}) => {
  const ana = await server.register("ana");
  const page = await visit("/leaders?game=alak", { as: ana });
  await link(page, "Play a rated match").click();
  await button(page, "Start").click();
  const id = await matchId(page);
  expect((await ana.get(id)).rated).toBe(true);
  await ana.resign(id);
  await page.goto("/leaders?game=alak");
  await expect(page.getByRole("row")).toContainText(["Random machine", "These come last, however high", "ana"]);
});

test("gamecli joins by the link that the page shows", async ({ server, visit }) => {
  const page = await visit("/", { as: await server.register("ana") });
  await button(card(page, "Alak"), "With a friend").click();
  await server.gamecli("ben", "join", await page.getByLabel("Link to the match").inputValue());
  await expect(status(page)).toHaveText("Your turn");
});
