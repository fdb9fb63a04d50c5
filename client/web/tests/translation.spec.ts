// The page while the browser translates it.
import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { button, move, status } from "./support/page";

/**
 * Does to the page what a browser's translator does, now and after every change, with capitals for the other language.
 * Chrome joins neighbouring texts and puts <font> elements in their place. Others put in new texts, or rewrite the old ones.
 */
function translate(page: Page, way: "elements" | "new texts" | "rewriting"): Promise<void> {
  return page.evaluate((way) => {
    const font = (child: Node | string) => {
      const element = document.createElement("font");
      element.append(child);
      return element;
    };
    const pass = () => {
      const texts: Text[] = [];
      for (const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT); walker.nextNode();)
        texts.push(walker.currentNode as Text);
      for (const text of texts) {
        const parent = text.parentElement;
        if (!parent?.translate || parent.closest("font") || !text.data.trim()) continue;
        if (way !== "elements") {
          const words = text.data.toUpperCase();
          if (words === text.data) continue;
          if (way === "rewriting") text.data = words;
          else text.replaceWith(words);
          continue;
        }
        for (let next; (next = text.nextSibling) instanceof Text; next.remove()) text.data += next.data;
        parent.insertBefore(font(font(text.data.toUpperCase())), text);
        text.remove();
      }
    };
    new MutationObserver(() => setTimeout(pass)).observe(document.body, { subtree: true, childList: true, characterData: true });
    pass();
  }, way);
}

/** Returns the page's text, but for its clocks. */
const wordsOf = (page: Page) =>
  page.locator("main").evaluate((main) => {
    const copy = main.cloneNode(true) as Element;
    for (const clock of copy.querySelectorAll("[role=timer]")) clock.remove();
    return copy.textContent.toUpperCase();
  });

for (const way of ["elements", "new texts", "rewriting"] as const) {
  test(`the turn, the scores and the clocks go on under a translator that works by ${way}`, async ({ server, visit }) => {
    const { ana, ben, id } = await server.duel({ game: "diamantes", clock: { seconds: 600n } });
    const [page, plain] = [await visit(`/m/${id}`, { as: ana }), await visit(`/m/${id}`, { as: ana })];
    const expectSameWords = () =>
      expect(async () => expect(await wordsOf(page)).toBe(await wordsOf(plain))).toPass({ timeout: 20_000 });
    await expect(status(page)).toHaveText("Your turn");
    await translate(page, way);
    await expect(status(page)).toHaveText("YOUR TURN");
    await expect(page.locator(".seats a")).toHaveText(["ana", "ben"]);

    const clock = page.getByRole("timer").first();
    await expect(clock).not.toHaveText(await clock.innerText());

    for (let round = 0; round < 2; round++) {
      await move(page, await ana.choose(id, "easy"));
      await page.mouse.move(0, 0); // over a gem it would add a caption, which the other page lacks
      await expect(status(page)).not.toHaveText(/your turn/i);
      await expectSameWords();
      const resign = await button(page, "RESIGN").elementHandle();
      await resign.focus();
      await ben.play(id, await ben.choose(id, "easy"));
      await expect(status(page)).toHaveText("YOUR TURN");
      await expect(page.locator(".points")).toHaveText((await ana.get(id)).position!.points.map((points) => `${points} POINTS`));
      await expectSameWords();
      expect(await resign.evaluate((element) => element === document.activeElement)).toBe(true);
    }

    await ben.resign(id);
    await expect(page.locator("main")).toContainText("RESIGNED");
    await expectSameWords();
  });
}

test("every word of a translated page follows a change of language", async ({ server, visit }) => {
  const ana = await server.register("ana");
  for (const path of ["/", "/new/alak", "/p/ana"]) {
    const [page, spanish] = [await visit(path, { as: ana }), await visit(path, { as: ana, locale: "es" })];
    await translate(page, "elements");
    await expect(page.locator("main font").first()).toBeAttached();
    await button(page, /^español$/i).click();
    await expect(async () => expect(await wordsOf(page)).toBe(await wordsOf(spanish))).toPass({ timeout: 20_000 });
    await Promise.all([page.close(), spanish.close()]);
  }
});

test("a text that the translator puts back shows again", async ({ visit }) => {
  const page = await visit("/");
  const title = page.getByRole("heading", { level: 1 });
  const words = await title.innerText();
  await title.evaluate(async (element) => {
    const [text, font] = [element.firstChild!, document.createElement("font")];
    text.replaceWith(font);
    await new Promise((resolve) => setTimeout(resolve));
    font.replaceWith(text);
  });
  await expect(title).toHaveText(words);
});
