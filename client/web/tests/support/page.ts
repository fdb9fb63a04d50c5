// What a player sees and does on the page.
import { expect, type Locator, type Page } from "@playwright/test";
import { MatchState } from "#api/match";
import { Player } from "./server";

export const button = (scope: Page | Locator, name: string | RegExp) => scope.getByRole("button", { name, exact: true });
export const card = (page: Page, name: string | RegExp) => page.getByRole("region", { name, exact: true });
export const heading = (page: Page, name: string | RegExp) => page.getByRole("heading", { name, exact: true });
export const link = (scope: Page | Locator, name: string | RegExp) => scope.getByRole("link", { name, exact: true });
export const choose = (page: Page, name: string) => page.getByRole("radio", { name, exact: true }).check();
export const dialog = (page: Page) => page.getByRole("dialog");
export const status = (page: Page) => page.locator(".status strong");
export const cell = (scope: Page | Locator, row: number, column: number) =>
  scope.getByRole("gridcell", { name: new RegExp(`^(Row|Fila) ${row}, columna? ${column}:`) });
export const slot = (scope: Page | Locator, index: number) => scope.getByRole("toolbar").getByRole("button").nth(index);

/**
 * The options of a press in a test that looks at where things are. Without them Playwright scrolls the page each
 * time that it finds the control held, so that the result would depend on the machine's speed.
 */
export const inPlace = { scroll: "none" } as const;

/** Waits until the page is at a match other than those given, and returns its id. */
export async function matchId(page: Page, ...others: string[]): Promise<string> {
  await page.waitForURL(({ pathname }) => pathname.startsWith("/m/") && !others.includes(pathname.slice(3)));
  return new URL(page.url()).pathname.slice(3);
}

/** As `matchId`, for a match with a clock, but waits until the page follows it. One that ends before that is shown as a replay. */
export async function liveMatchId(page: Page, ...others: string[]): Promise<string> {
  const id = await matchId(page, ...others);
  await expect(page.locator(".seats .clock.running")).toBeVisible();
  return id;
}

export async function giveName(page: Page, name: string): Promise<void> {
  await page.getByLabel(/^(Your name|Tu nombre)/).fill(name);
  await page.keyboard.press("Enter");
}

/** Returns the player whom the page is signed in as. */
export async function playerOf(page: Page): Promise<Player> {
  const { origin } = new URL(page.url());
  const token = (await page.context().cookies(origin)).find(({ name }) => name.includes("gamesd-"))?.value;
  const { player } = await new Player(origin, "", token).players.getDevice({});
  return new Player(origin, player?.name, token);
}

/** Makes a move, given in notation, by mouse, by touch or by the arrow keys. */
export async function move(page: Page, notation: string, touch = false, options?: typeof inPlace): Promise<void> {
  const [a = 0, b = 0] = notation.split(/[,-]/).map(Number);
  const press = (target: Locator) => (touch ? target.tap(options) : target.click(options));
  if (notation.includes(",")) {
    await expect(page.locator("[role=grid].movable")).toBeVisible();
    if (touch) await press(cell(page, a, b));
    await press(cell(page, a, b));
  } else if (notation.includes("-")) {
    await expect(slot(page, a)).toHaveAttribute("aria-pressed");
    await press(slot(page, a));
    await press(slot(page, b));
  } else {
    await expect(page.locator(".pad")).toBeVisible();
    await page.keyboard.press(`Arrow${notation[0]!.toUpperCase()}${notation.slice(1)}`);
  }
}

/** Returns the board that the page shows, in the game's notation. */
export function boardOf(page: Page): Promise<string> {
  return page.evaluate(() => {
    const all = (selector: string, scope: ParentNode = document) => [...scope.querySelectorAll(selector)];
    const slots = all(".slots button:not(.removed) .piece").map((piece) => piece.closest("button"));
    if (slots.length > 0)
      return all(".slots button")
        .map((one) => (!slots.includes(one as HTMLButtonElement) ? "_" : one.querySelector(".seat-1") ? "x" : "o"))
        .join("");
    const rows = all(".g2048 tr, [role=row]").map((row) => [...row.children].map((one) => Number(one.textContent) || 0));
    return rows.join("/");
  });
}

/** Waits until the page shows a match's board as the server has it. */
export async function expectBoard(page: Page, server: Player, id: string): Promise<void> {
  await expect(async () => expect(await boardOf(page)).toBe((await server.get(id)).position!.notation.split(":")[0])).toPass({
    timeout: 20_000,
  });
}

/** Plays the page's side of a match to its end, with the moves of a machine. */
export async function playOut(page: Page, you: Player, level: string, touch = false): Promise<void> {
  const id = await matchId(page);
  for (;;) {
    const { match } = await you.matches.getMatch({ matchId: id, waitForTurn: true });
    if (match!.state === MatchState.OVER) return;
    await expectBoard(page, you, id);
    await move(page, await you.choose(id, level), touch);
    await expect.poll(async () => (await you.get(id)).sequence, { intervals: [10] }).toBeGreaterThan(match!.sequence);
  }
}

export const lessons = {
  "2048": ["left", "down", "left"],
  "2048 Puzzle": ["left", "down", "left"],
  Diamantes: ["3,2", "2,2", "4,2"],
  Alak: ["0-4", "1-5", "2-4", "2-6"],
};

export async function takeLesson(page: Page, game: keyof typeof lessons, touch = false): Promise<void> {
  for (const [i, notation] of lessons[game].entries()) {
    await expect(page.getByText(`Step ${i + 1} of ${lessons[game].length}`)).toBeVisible();
    await move(page, notation, touch);
    await button(page, i + 1 < lessons[game].length ? "Next" : "Got it").click();
  }
}
