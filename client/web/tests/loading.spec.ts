// What the page fetches and when, and what it does when a file cannot be had.
import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { button, heading, link } from "./support/page";

const budget = 100_000;

/** A piece of the code of each part that loads on demand. */
const marks = { en: "Try again", es: "Cancelar", contests: ".createContest(", replay: ".reviewMatch(", qr: "h1v1h-1z" };

const transfers = (page: Page) =>
  page.evaluate(() =>
    (["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type)) as PerformanceResourceTiming[]).map(
      ({ name, transferSize }) => ({ url: name, bytes: transferSize }),
    ),
  );

async function loadedParts(page: Page): Promise<string[]> {
  const scripts = (await transfers(page)).filter(({ url }) => url.endsWith(".js"));
  const code = (await Promise.all(scripts.map(async ({ url }) => (await fetch(url)).text()))).join();
  return Object.entries(marks).flatMap(([part, mark]) => (code.includes(mark) ? part : []));
}

/** Answers for a part as a server of another release does, until the function that it returns is called. */
async function lose(page: Page, part: keyof typeof marks): Promise<() => Promise<void>> {
  await page.route("**/*.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill((await response.text()).includes(marks[part]) ? { status: 404 } : { response });
  });
  return () => page.unrouteAll({ behavior: "wait" });
}

for (const locale of ["en", "es"]) {
  test(`a first visit in ${locale} transfers under 100 kB, and no part that it does not show`, async ({ server, visit }) => {
    const { ana, id } = await server.duel({ game: "diamantes" });
    for (const [screen, path, drawn] of [
      ["the first page", "/", ".game .thumbnail"],
      ["a match", `/m/${id}`, "[role=grid].movable"],
    ] as const) {
      const page = await visit(path, { as: ana, locale });
      await expect(page.locator(drawn).first()).toBeVisible();
      await expect(page.locator(".loading")).toHaveCount(0);
      const all = await transfers(page);
      const total = all.reduce((sum, { bytes }) => sum + bytes, 0);
      console.log(`${screen} in ${locale}: ${total} bytes`);
      expect(total, JSON.stringify(all, null, 1)).toBeLessThan(budget);
      expect(await loadedParts(page)).toEqual([locale]);
    }
  });
}

test("each part comes when it is first needed, and a later visit fetches none again", async ({ server, visit }) => {
  const { ana, id } = await server.duel({ game: "alak" });
  await ana.play(id, "0-4");
  await ana.resign(id);
  const page = await visit(`/m/${id}`, { as: ana });
  await expect.poll(() => loadedParts(page)).toEqual(["en", "replay"]);
  await link(page.getByRole("navigation"), "Contests").click();
  await expect.poll(() => loadedParts(page)).toEqual(["en", "contests", "replay"]);
  await button(page, "Español").click();
  await expect.poll(() => loadedParts(page)).toEqual(["en", "es", "contests", "replay"]);

  await page.goto("/contests");
  await expect.poll(() => loadedParts(page)).toEqual(["es", "contests"]);
  expect((await transfers(page)).filter(({ url, bytes }) => url.includes("/hashed/") && bytes > 0)).toEqual([]);

  await page.goto(`/m/${await ana.create({ game: "alak", opponent: "anyone" })}`);
  await expect.poll(() => loadedParts(page)).toEqual(["es", "qr"]);
});

test("with the server down, a part waits for it and the language stays", async ({ server, visit }) => {
  const page = await visit("/");
  await expect(page.locator(".game").first()).toBeVisible();
  await server.stop();
  await button(page, "Español").click();
  // Once another call has failed too, the header says the latter.
  await expect(page.getByText(/The server cannot be reached|Reconnecting/).first()).toBeVisible();
  await link(page.getByRole("navigation"), "Contests").click();
  await expect(page.getByText("Reconnecting").first()).toBeVisible();
  await expect(button(page, "Try again")).toHaveCount(0); // a reload now would leave only the browser's error page

  await server.start();
  await expect(heading(page, "Contests").or(button(page, "Try again"))).toBeVisible();
  if (await button(page, "Try again").isVisible()) await button(page, "Try again").click();
  await expect(heading(page, "Contests")).toBeVisible();
  await button(page, "Español").click();
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
});

test("after an upgrade, a screen whose file is gone asks for a reload, which brings it", async ({ visit }) => {
  const page = await visit("/");
  const restore = await lose(page, "contests");
  await link(page.getByRole("navigation"), "Contests").click();
  await expect(page.getByRole("alert")).toContainText("Reload the page");
  await restore();
  await button(page, "Try again").click();
  await expect(heading(page, "Contests")).toBeVisible();
});

test("after an upgrade, the other language comes with a reload", async ({ visit }) => {
  const page = await visit("/");
  await expect(button(page, "Español")).toBeVisible();
  await page.route("**/*.js", (route) => route.fulfill({ status: 404 }), { times: 1 });
  await Promise.all([page.waitForEvent("load"), button(page, "Español").click()]);
  await expect(button(page, "English")).toBeVisible();
});

test("a link can be shared without its QR code", async ({ server, visit }) => {
  const ana = await server.register("ana");
  const page = await visit("/", { as: ana });
  await lose(page, "qr");
  await page.goto(`/m/${await ana.create({ game: "alak", opponent: "anyone" })}`);
  await expect(button(page, "Copy")).toBeVisible();
  await expect(page.locator(".qr")).toHaveCount(0);
});

test("a page whose first language does not come says so in both", async ({ visit }) => {
  const page = await visit("/", { reducedMotion: "reduce" });
  const restore = await lose(page, "en");
  await page.reload();
  await expect(page.getByText("The page has not finished loading.")).toBeVisible();
  await expect(page.getByText("La página no ha terminado de cargar.")).toBeVisible();
  await restore();
  await page.reload();
  await expect(page.getByRole("navigation")).toBeVisible();
  await expect(page.locator(".unloaded")).toHaveCount(0);
});
