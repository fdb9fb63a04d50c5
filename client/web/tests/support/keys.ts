// Keys, at a person's pace. The page takes presses of Enter or Space that come close together for one.
import type { Page } from "@playwright/test";

/** Waits, by the page's clock, until the next key counts by itself. */
export async function pause(page: Page): Promise<void> {
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 510)));
}

/** Presses Enter, and again as part of the same gesture, however long `between` takes. */
export async function doubleEnter(page: Page, between: () => Promise<unknown>): Promise<void> {
  await page.keyboard.down("Enter");
  await between();
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
}
