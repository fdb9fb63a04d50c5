// Every screen on phones and a desktop, in both themes and both languages. The pictures go to test-results/screens/.
import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { ContestState } from "#api/contest";
import { desktop, expect, phone, test } from "./support/fixtures";
import { cell, slot } from "./support/page";
import type { Server } from "./support/server";

/** Gives a server some history, and returns the screens with what is to be done on each. */
async function populate(server: Server) {
  const [ana, ben, chloe] = await Promise.all(
    ["AnaMagdalenaWollstonecra", "Benjamín", "chloe_with_a_long_name_0"].map((name) => server.register(name)),
  );
  if (!ana || !ben || !chloe) throw new Error("a player is missing");
  for (const [opponent, level] of [
    ["easy", "medium"],
    ["medium", "random"],
    ["random", "medium"],
    ["medium", "medium"],
  ] as const) {
    await ana.playToEnd(await ana.create({ game: "diamantes", opponent, rated: true }), level);
  }
  const finished = await ana.create({ game: "diamantes", opponent: "medium", options: { size: 5 }, seed: 4n });
  await ana.playToEnd(finished, "easy");
  const diamantes = await ana.create({
    game: "diamantes",
    opponent: ben.name,
    options: { size: 8 },
    seed: 9n,
    bank: { initial: { seconds: 300n }, increment: { seconds: 3n } },
  });
  await ben.matches.joinMatch({ matchId: diamantes });
  for (const player of [ana, ben, ana, ben, ana, ben]) await player.play(diamantes, await player.choose(diamantes, "easy"));
  const huge = await ana.create({ game: "diamantes", opponent: "random", options: { size: 99 }, seed: 1n });
  const alak = await ana.create({ game: "alak", opponent: "hard", position: "_xxoo__oo_x" });
  const g2048 = await ana.create({
    game: "2048-random",
    position: "2,0,0,0/4,8,2,0/64,32,16,4/128,256,512,1024:17204",
    seed: 1n,
  });
  const won = await ana.create({ game: "2048-random", position: "0,0,0,0/2,4,0,0/64,32,8,2/1024,1024,128,4:19000" });
  const waiting = await ana.create({ game: "diamantes", opponent: "anyone" });
  const open = await ben.create({ game: "alak", opponent: "anyone", isPublic: true });
  await chloe.create({ game: "diamantes", opponent: ana.name, rated: true });
  const bank = { initial: { seconds: 7200n }, increment: { seconds: 30n } };
  const rated = async (game: string) => {
    const matchId = await chloe.create({ game, opponent: ana.name, rated: true, bank });
    await ana.matches.joinMatch({ matchId });
    return matchId;
  };
  const [ratedDiamantes, ratedAlak] = [await rated("diamantes"), await rated("alak")];
  const resigned = async (request: Parameters<typeof ana.create>[0]) => {
    const id = await ana.create(request);
    await ana.play(id, await ana.choose(id, "easy"));
    await ana.resign(id);
    return id;
  };
  const [replay2048, replayAlak] = [await resigned({ game: "2048" }), await resigned({ game: "alak", opponent: "easy" })];
  const hidden = await ana.create({ game: "diamantes", opponent: "anyone", rated: true, bank });
  const invitation = await chloe.create({ game: "diamantes", opponent: "anyone", bank });

  const create = async (title: string) =>
    (
      await ana.contests.createContest({
        game: "diamantes",
        options: { size: 4 },
        title,
        levels: ["random", "easy", "medium", "hard"],
        isPublic: true,
      })
    ).contest!.id;
  const [entries, over] = [await create("Friday club"), await create("Machines, winter term")];
  for (const player of [ben, chloe]) await player.contests.joinContest({ contestId: entries });
  const running = await create("Inter-departmental_championship");
  for (const player of [ben, chloe]) await player.contests.joinContest({ contestId: running });
  for (const contestId of [over, running]) await ana.contests.startContest({ contestId });
  for await (const { contest } of ana.contests.watchContest({ contestId: over })) if (contest!.state === ContestState.OVER) break;

  type Screen = [name: string, path: string, ready: string, action?: (page: Page) => Promise<unknown>];
  const click = (selector: string) => (page: Page) => page.locator(selector).first().click();
  const player: Screen[] = [
    ["home", "/", ".puzzle"],
    ["new-match", "/new/diamantes", "form"],
    ["2048", `/m/${g2048}`, ".pad"],
    ["2048-won", `/m/${won}`, ".result", (page) => page.locator(".pad button").first().click()],
    [
      "diamantes",
      `/m/${diamantes}`,
      ".taken",
      async (page) => (page.viewportSize()!.width < 400 ? cell(page, 3, 5).tap() : cell(page, 3, 5).hover()),
    ],
    ["diamantes-99", `/m/${huge}`, ".hinted", click(".controls button:nth-child(2)")],
    ["alak", `/m/${alak}`, ".destination", (page) => slot(page, 1).click()],
    ["resign", `/m/${alak}`, "dialog", click(".controls button:nth-child(3)")],
    ["rated-diamantes", `/m/${ratedDiamantes}`, ".clock"],
    ["rated-alak", `/m/${ratedAlak}`, ".clock"],
    ["waiting-rated", `/m/${hidden}`, ".qr"],
    ["waiting", `/m/${waiting}`, ".qr"],
    ["replay", `/m/${finished}`, ".step", click(".mistakes button")],
    ["replay-2048", `/m/${replay2048}`, ".chart"],
    ["replay-alak", `/m/${replayAlak}`, ".chart"],
    ["leaders", "/leaders", "table"],
    ["profile", `/p/${ana.name}`, ".chart"],
    ["contests", "/contests", ".links"],
    ["contest-open", `/c/${entries}`, ".entrants"],
    ["contest-running", `/c/${running}`, "table"],
    ["contest-over", `/c/${over}`, ".contest-games"],
    ["account", "/account", ".qr", click(".card > button")],
    ["delete-account", "/account", "dialog", click(".card:last-child button")],
  ];
  const newcomer: Screen[] = [
    ["first-visit", "/", ".puzzle"],
    ["lesson-2048", "/", ".lesson .pad", click(".game button.primary")],
    ["lesson-diamantes", "/", ".lesson .hinted", click(".game:nth-child(2) button.primary")],
    ["lesson-alak", "/", ".lesson .hinted", click(".game:nth-child(3) button.primary")],
    ["join-alak", `/m/${open}`, ".lesson .hinted"],
    ["join-diamantes", `/m/${invitation}`, ".lesson .hinted"],
    ["watch", `/m/${diamantes}`, ".gem"],
    ["sign-in", "/account", "form"],
    ["sign-in-to-join", `/m/${open}`, ".sign-in-forms", click(".name-form .link")],
    ["not-found", "/m/0000000000", ".not-found"],
  ];
  return { ana, player, newcomer };
}

const phoneSizes = [
  { width: 320, height: 568 },
  { width: 390, height: 664 },
  { width: 568, height: 320 },
  { width: 750, height: 342 },
  { width: 844, height: 390 },
];

/** What a player must see with no scrolling. */
const essentials = ".tiles, .pad, .viewport, .track, .gems, .stepper, .seats, .instruction, .steps";

/** Lists what does not fit the screen. */
function findMisfits(page: Page): Promise<string[]> {
  return page.evaluate(async (essentials) => {
    // A board measures its room in one frame, and is drawn in the next.
    for (let i = 0; i < 2; i++) await new Promise(requestAnimationFrame);
    scrollTo(0, 0);
    const root = document.documentElement;
    const dialog = document.querySelector("dialog");
    const misfits: string[] = [];
    const check = (scope: Element | null, selector: string, fault: string, isFaulty: (element: Element) => boolean) => {
      for (const element of scope?.querySelectorAll(selector) ?? [])
        if (isFaulty(element)) misfits.push(`${element.tagName} ${element.className} ${fault}`);
    };
    const overflows = (element: Element) => element.scrollWidth > element.clientWidth + 1;
    if (root.scrollWidth > root.clientWidth) misfits.push("the page scrolls sideways");
    check(root, "dialog, .card, .seats li, .track", "overflows", overflows);
    check(root, ".clock", "wraps", ({ clientHeight }) => clientHeight > 30);
    check(root, ".viewport.scrolls", "scrolls", (board) => Number(board.querySelector("[role=grid]")?.ariaRowCount) <= 8);
    const bottom = dialog?.getBoundingClientRect().bottom ?? root.clientHeight;
    const isCutOff = (element: Element) => element.getBoundingClientRect().bottom > bottom + 1;
    // Upright, the status comes after the board, and the form that joins a match before it.
    if (root.clientWidth > root.clientHeight)
      check(dialog ?? root.querySelector(".match"), `${essentials}, .status strong`, "is cut off", isCutOff);
    else check(dialog ?? root.querySelector(".match:not(.panel-first)"), essentials, "is cut off", isCutOff);
    return misfits;
  }, essentials);
}

const looks = [
  ["phone-light", { ...phone, colorScheme: "light" }],
  ["phone-dark", { ...phone, colorScheme: "dark", locale: "es" }],
  ["desktop-light", { ...desktop, colorScheme: "light", locale: "es" }],
  ["desktop-dark", { ...desktop, colorScheme: "dark" }],
] as const;

for (const [look, options] of looks) {
  test(`every screen fits and passes axe: ${look}`, async ({ server, visit }) => {
    test.slow();
    const { ana, player, newcomer } = await populate(server);
    for (const [screens, who] of [
      [player, { as: ana }],
      [newcomer, { newcomer: true }],
    ] as const) {
      const page = await visit("/", { ...options, ...who, reducedMotion: "reduce" });
      for (const [name, path, ready, action] of screens) {
        await test.step(name, async () => {
          await page.goto(path);
          await action?.(page);
          await expect(page.locator(ready).first()).toBeVisible();
          await expect(page.locator(".loading")).toHaveCount(0);
          const fullPage = (await page.locator("dialog").count()) === 0;
          await page.screenshot({ path: `test-results/screens/${look}-${name}.png`, fullPage });
          expect.soft(await findMisfits(page), `the fit of ${name}`).toEqual([]);
          const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
          expect
            .soft(
              violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html} ${nodes[0]?.failureSummary}`),
              `axe on ${name}`,
            )
            .toEqual([]);
          if (!("isMobile" in options)) return;
          for (const size of phoneSizes) {
            const label = `${size.width}x${size.height}`;
            await page.setViewportSize(size);
            expect.soft(await findMisfits(page), `the fit of ${name} at ${label}`).toEqual([]);
            await page.screenshot({ path: `test-results/screens/${look}-${name}-${label}.png` });
          }
          await page.setViewportSize(options.viewport);
        });
      }
    }
  });
}
