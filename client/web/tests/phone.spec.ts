// A phone in a pocket: sound, vibration, the wake lock, notifications, and a place on the home screen.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { openContest } from "./support/contests";
import { expect, phone, test } from "./support/fixtures";
import { button, heading, link, matchId, status } from "./support/page";

/** What a page has done that a headless browser does not show. */
interface Seen {
  pitches: number[];
  vibrations: number[][];
  locks: WakeLockSentinel[];
  notifications: Notification[];
  asked: number;
}
declare const seen: Seen;

/** Runs before the page's own code. On a phone, as on Android, only a service worker may show a notification. */
function observe(onPhone: boolean): void {
  if (!isSecureContext) return; // a new tab's blank page
  const seen: Seen = { pitches: [], vibrations: [], locks: [], notifications: [], asked: 0 };
  const observed = {
    OscillatorNode: class extends OscillatorNode {
      start(when: number) {
        seen.pitches.push(this.frequency.value);
        super.start(when);
      }
    },
    Notification: class extends Notification {
      constructor(title: string, options: NotificationOptions) {
        if (onPhone) throw new TypeError("Illegal constructor");
        super(title, options);
        seen.notifications.push(this);
      }
      static get permission() {
        return (localStorage.getItem("permission") ?? "default") as NotificationPermission;
      }
      static async requestPermission() {
        seen.asked++;
        localStorage.setItem("permission", await super.requestPermission());
        return this.permission;
      }
    },
  };
  Object.assign(window, observed, { seen });
  navigator.vibrate = (pattern) => seen.vibrations.push(pattern as number[]) > 0;
  const request = navigator.wakeLock.request.bind(navigator.wakeLock);
  navigator.wakeLock.request = async () => seen.locks[seen.locks.push(await request()) - 1]!;
}

/** Loads a page again under observation, and presses it, as a browser requires before any sound. */
async function observed(page: Page, { onPhone = false, allowed = ["notifications", "screen-wake-lock"] } = {}): Promise<Page> {
  await page.context().grantPermissions(allowed);
  await page.context().addInitScript(observe, onPhone);
  await Promise.all([page.waitForResponse(/ListMatches$/), page.reload()]);
  await page.getByRole("heading", { level: 1 }).click();
  return page;
}

/** A headless tab is never hidden, so this tells the page that it is. Its locks go, as they would. */
const setHidden = (page: Page, hidden: boolean) =>
  page.evaluate(async (value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    if (value) await Promise.all(seen.locks.map((lock) => lock.release()));
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, hidden);

const [start, low] = [
  [523, 659, 784, 1047],
  [880, 880, 880],
];
const pitches = (page: Page) => page.evaluate(() => seen.pitches);
const vibrations = (page: Page) => page.evaluate(() => seen.vibrations.length);
const heldLocks = (page: Page) => page.evaluate(() => seen.locks.filter(({ released }) => !released).length);

test("a contest's game, a pairing and an accepted invitation each sound and vibrate once, on any screen", async ({
  server,
  visit,
}) => {
  const contest = await openContest(server, { game: "alak" }, "ana", "ben");
  const [ana, ben] = contest.entrants;
  const page = await observed(await visit("/", { as: ana, ...phone }));
  await button(page, "5+3 Alak").click();
  await server.gamecli("eva", "play", "alak");
  await matchId(page);
  await expect.poll(() => pitches(page)).toEqual(start);

  await page.goBack();
  await ana.create({ game: "alak", opponent: "easy" }); // nobody waits for this one
  await contest.start();
  await expect.poll(() => pitches(page)).toEqual([...start, ...start]);

  const id = await ana.create({ game: "diamantes", opponent: "ben" });
  await ben.matches.joinMatch({ matchId: id });
  await expect.poll(() => vibrations(page)).toBe(3);
  await ana.play(id, "1,1");
  await expect(link(page, /Diamantes.*Their turn/)).toBeVisible();
  expect(await pitches(page)).toEqual([...start, ...start, ...start]);

  // The first two still await their first move, and are no news after a reload.
  await Promise.all([page.waitForResponse(/ListMatches$/), page.reload()]);
  await expect(link(page, /Diamantes.*Their turn/)).toBeVisible();
  expect(await vibrations(page)).toBe(0);
});

test("of several tabs one sounds, even if the one in view has never been pressed", async ({ server, visit }) => {
  const [ana, ben] = [await server.register("ana"), await server.register("ben")];
  const tabs = [await observed(await visit("/leaders", { as: ana }))];
  for (const pressed of [true, false]) {
    await setHidden(tabs.at(-1)!, true);
    const tab = await tabs[0]!.context().newPage();
    await Promise.all([tab.waitForResponse(/ListMatches$/), tab.goto("/leaders")]);
    if (pressed) await tab.getByRole("heading", { level: 1 }).click();
    tabs.push(tab);
  }
  await ben.matches.joinMatch({ matchId: await ana.create({ game: "alak", opponent: "ben" }) });
  const all = async () => (await Promise.all(tabs.map(pitches))).flat();
  await expect.poll(all).toEqual(start);
  for (const tab of tabs) await expect(tab.getByText("Your turn in Alak with ben.")).toBeVisible();
  expect(await all()).toEqual(start);
});

test("a low clock sounds once in each of the player's turns, and in nobody else's", async ({ server, visit }) => {
  const { ana, ben, id } = await server.duel({ game: "diamantes", clock: { seconds: 600n } });
  const play = async (player: typeof ana) => player.play(id, await player.choose(id, "easy"));
  await play(ana);
  await play(ben);
  const page = await visit(`/m/${id}`, { as: ana });
  await page.clock.install();
  await observed(page);
  // After each jump the page finds its streams silent. It opens them again, and learns that no time has passed.
  // A jump that cuts a call short looks like an outage, in which no clock is low; so a jump that should sound is repeated.
  const jump = async (seconds: number) => {
    const [response] = await Promise.all([page.waitForResponse(/ListMatches$/), page.clock.fastForward(seconds * 1000)]);
    await response.finished();
    return pitches(page);
  };
  expect(await jump(420)).toEqual([]);
  await expect.poll(() => jump(541)).toEqual(low);
  expect(await jump(541)).toEqual(low);

  await play(ana);
  await expect(status(page)).toHaveText("ben to move");
  expect(await jump(541)).toEqual(low);
  await play(ben);
  await expect(status(page)).toHaveText("Your turn");
  await expect.poll(() => jump(541)).toEqual([...low, ...low]);
  expect(await vibrations(page)).toBe(2);
});

test("the switch turns the sound off, leaves the vibration, and is remembered", async ({ server, visit }) => {
  const [ana, ben] = [await server.register("ana"), await server.register("ben")];
  const page = await visit("/leaders", { as: ana, ...phone, viewport: { width: 320, height: 568 } });
  await button(page, "Sound").click();
  await observed(page);
  await expect(button(page, "Sound")).toHaveAttribute("aria-pressed", "false");
  const begin = async () => ben.matches.joinMatch({ matchId: await ana.create({ game: "alak", opponent: "ben" }) });
  await begin();
  await expect.poll(() => vibrations(page)).toBe(1);
  expect(await pitches(page)).toEqual([]);

  await button(page, "Close").click();
  await button(page, "Sound").click();
  await begin();
  await expect.poll(() => pitches(page)).toEqual(start);
});

test("the screen stays awake while a player waits and plays, also after the tab was hidden", async ({ server, visit }) => {
  const ana = await server.register("ana");
  const page = await observed(await visit("/", { as: ana }));
  expect(await heldLocks(page)).toBe(0);
  await button(page, "5+3 Alak").click();
  await expect.poll(() => heldLocks(page)).toBe(1);
  await server.gamecli("ben", "play", "alak");
  await expect(status(page)).toBeVisible();
  await expect.poll(() => page.evaluate(() => seen.locks.map(({ released }) => released))).toEqual([true, false]);
  await setHidden(page, true);
  await setHidden(page, false);
  await expect.poll(() => heldLocks(page)).toBe(1);
  await ana.resign(await matchId(page));
  await expect.poll(() => heldLocks(page)).toBe(0);
});

test("the screen stays awake on any screen while an entrant waits in an arena, and not while they pause", async ({
  server,
  visit,
}) => {
  const arena = { game: "alak", deals: undefined, arena: { seconds: 600n } };
  const { contestId, entrants, start } = await openContest(server, arena, "ana");
  const page = await observed(await visit("/leaders", { as: entrants[0] }));
  expect(await heldLocks(page)).toBe(0);
  await start();
  await expect.poll(() => heldLocks(page)).toBe(1);
  await entrants[0].contests.pauseEntry({ contestId });
  await expect.poll(() => heldLocks(page)).toBe(0);
});

for (const onPhone of [false, true]) {
  test(`a hidden tab notifies ${onPhone ? "through the worker" : "by itself"} once asked to, and a press brings the game up`, async ({
    server,
    visit,
  }) => {
    const [ana, ben] = [await server.register("ana"), await server.register("ben")];
    const id = await ana.create({ game: "alak", opponent: "ben" });
    const page = await observed(await visit(`/m/${id}`, { as: ana }), { onPhone });
    const shown = () =>
      page.evaluate(async () => {
        const all = (await (await navigator.serviceWorker.getRegistration("/assets/"))?.getNotifications()) ?? seen.notifications;
        return `${all.at(-1)?.title}: ${all.at(-1)?.body}`;
      });
    expect(await page.evaluate(() => seen.asked)).toBe(0);
    await button(page, "Notify me when it starts").click();
    await expect.poll(shown).toContain("Notifications are on");
    await expect(button(page, "Notify me when it starts")).toBeHidden();

    await link(page, "Leaders").click();
    await setHidden(page, true);
    await ben.matches.joinMatch({ matchId: id });
    await expect.poll(shown).toBe("Your game has started: Alak with ben. Press to play.");

    if (onPhone)
      await page.context().serviceWorkers()[0]!.evaluate(`registration.getNotifications().then(([notification]) => {
        WindowClient.prototype.focus = async () => {}; // which only a real press allows
        dispatchEvent(Object.assign(new Event("notificationclick"), { notification, waitUntil() {} }));
      })`);
    else await page.evaluate(() => seen.notifications.at(-1)?.dispatchEvent(new Event("click")));
    expect(await matchId(page)).toBe(id);
    await page.reload();
    expect(await page.evaluate(async () => [navigator.serviceWorker.controller, await caches.keys()])).toEqual([null, []]);
  });
}

test("a browser that refuses notifications is said to", async ({ server, visit }) => {
  const page = await observed(await visit("/", { as: await server.register("ana") }), { allowed: [] });
  await button(page, "5+3 Alak").click();
  await button(page, "Notify me when it starts").click();
  await expect(page.getByText("This browser does not allow notifications here.")).toBeVisible();
});

test.describe("on plain HTTP", () => {
  test.use({ flags: ["--allow-host games.test"] });
  test("a player is paired and plays, without what only a secure page has", async ({ server, visit }) => {
    const page = await visit("/", {
      as: await server.register("ana"),
      through: { url: server.url.replace("127.0.0.1", "games.test") },
    });
    expect(await page.evaluate(() => [navigator.wakeLock, navigator.serviceWorker, navigator.locks].filter(Boolean))).toEqual([]);
    await button(page, "5+3 Alak").click();
    await expect(button(page, "Stop")).toBeVisible();
    await expect(button(page, "Notify me when it starts")).toBeHidden();
    await server.gamecli("ben", "play", "alak");
    await expect(status(page)).toBeVisible();
  });
});

test("Chromium finds the page fit for a home screen", async ({ server, playwright, launchOptions }) => {
  const profile = mkdtempSync(join(tmpdir(), "gamesd-profile-")); // nothing is installed from a private window
  const context = await playwright.chromium.launchPersistentContext(profile, launchOptions);
  try {
    const page = await context.newPage();
    await page.goto(`${server.url}/contests`);
    await expect(heading(page, "Contests")).toBeVisible();
    const chromium = await context.newCDPSession(page);
    const { errors, manifest } = await chromium.send("Page.getAppManifest");
    expect([errors, manifest.startUrl, manifest.scope]).toEqual([[], `${server.url}/`, `${server.url}/`]);
    expect((await chromium.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);
    const icon = await page.request.get(server.url + (await page.locator("[rel=apple-touch-icon]").getAttribute("href")));
    expect(icon.headers()["content-type"]).toBe("image/png");
  } finally {
    await context.close();
    rmSync(profile, { recursive: true });
  }
});
