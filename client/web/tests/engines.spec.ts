// The page in the browsers that are not Chromium.
import { expect } from "./support/fixtures";
import { test } from "./support/tools";
import { startFirefox, startWebKit } from "./support/webdriver";

const enter = "\uE007";

for (const [engine, start] of Object.entries({ Firefox: startFirefox, WebKit: startWebKit })) {
  test(`${engine} joins, plays, reloads and follows a match`, async ({ server, tools }) => {
    const browser = await start(tools);
    const expectText = (selector: string, text: string) => expect.poll(() => browser.text(selector)).toContain(text);
    const skipLessons = () => browser.evaluate(() => localStorage.setItem("learnt", "2048 diamantes alak"));
    const move = async (from: number, to: number) => {
      await browser.click(`.slots button:nth-of-type(${from + 1})[aria-pressed=false]`);
      await expect.poll(() => browser.evaluate(() => document.querySelector(".slots [aria-pressed=true]") !== null)).toBe(true);
      await browser.click(`.slots button:nth-of-type(${to + 1})`);
    };

    const ben = await server.register("ben");
    const id = await ben.create({ game: "alak", opponent: "anyone", clock: { seconds: 600n } });
    await browser.open(server.url);
    await expectText(".game", "Alak");
    await skipLessons();
    await browser.open(`${server.url}/m/${id}`);
    await browser.type("input[name=name]", `ana${enter}`);
    await expectText(".seats", "ana");

    await ben.play(id, "0-4");
    await expectText(".status", "Your turn");
    await move(10, 6);
    await expect.poll(async () => (await ben.get(id)).position!.notation).toContain("_xxxx_oooo_");

    // Safari does this after a week away.
    await browser.evaluate(() => localStorage.clear());
    await skipLessons();
    await browser.reload();
    await expectText("header", "ana");
    await expectText(".status", "ben");
    await ben.play(id, "1-0");
    await expectText(".status", "Your turn");
    await move(9, 10);
    await expect.poll(async () => (await ben.get(id)).moveCount).toBe(4);
    await ben.resign(id);
    await expectText("main", "ben resigned");
    await browser.reload();
    await expectText("main", "No mistakes found");

    // A watcher's stream, in the other games.
    for (const game of ["diamantes", "2048"]) {
      const watched = await ben.create({ game, opponent: game === "2048" ? "" : "me" });
      await browser.open(`${server.url}/m/${watched}`);
      await expectText(".points", "0");
      const before = await browser.text("main");
      await ben.play(watched, await ben.choose(watched, "random"));
      await expect.poll(() => browser.text("main")).not.toBe(before);
    }
  });
}
