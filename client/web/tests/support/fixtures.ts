import { test as base, expect, type BrowserContextOptions, type Page } from "@playwright/test";
import { Network } from "./network";
import { Server, type Player } from "./server";

export { expect };

export const phone = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };
export const desktop = { viewport: { width: 1280, height: 800 } };

interface Visit extends BrowserContextOptions {
  /** Whom the browser is signed in as. It starts with their token in localStorage, and trades that for a cookie. */
  as?: Player;
  /** Has yet to see any lesson. */
  newcomer?: boolean;
  /** The server's address, if not its own. */
  through?: { url: string };
}

interface Fixtures {
  flags: string[];
  /** The server's program, in bin/. */
  gamesd: string;
  server: Server;
  network: Network;
  /** Opens a path in a browser of its own. The test fails if the page throws, breaks its policy, or loads from elsewhere. */
  visit: (path: string, options?: Visit) => Promise<Page>;
}

export const test = base.extend<Fixtures>({
  flags: [[], { option: true }],
  gamesd: ["gamesd", { option: true }],

  server: async ({ flags, gamesd }, use) => {
    const server = new Server(
      flags.flatMap((flag) => flag.split(" ")),
      gamesd,
    );
    await server.start();
    await use(server);
    await server.remove();
  },

  network: async ({ server }, use) => {
    const network = new Network(new URL(server.url));
    await network.start();
    await use(network);
    network.stop();
  },

  visit: async ({ browser, server }, use) => {
    const faults: string[] = [];
    await use(async (path, { as, newcomer, through = server, ...options } = {}) => {
      const stored = { token: as?.token, learnt: newcomer ? "" : "2048 2048-random diamantes alak" };
      const localStorage = Object.entries(stored).flatMap(([name, value]) => (value ? { name, value } : []));
      const origin = through.url;
      const context = await browser.newContext({
        ...desktop,
        baseURL: origin,
        storageState: { cookies: [], origins: [{ origin, localStorage }] },
        ...options,
      });
      context.on("weberror", (error) => faults.push(String(error.error().stack)));
      // The browser itself logs each failed request.
      context.on(
        "console",
        (line) => line.type() === "error" && !line.text().startsWith("Failed to load resource") && faults.push(line.text()),
      );
      context.on("request", (request) => new URL(request.url()).origin === origin || faults.push(`loaded ${request.url()}`));
      const page = await context.newPage();
      await page.goto(path);
      return page;
    });
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});
