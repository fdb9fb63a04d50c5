import type { Page } from "@playwright/test";
import jsQR from "jsqr";
import { expect, phone, test } from "./support/fixtures";
import { button, card, dialog, giveName, heading, matchId, playerOf, status } from "./support/page";

/** Reads the QR code on screen, as a camera would. */
async function scan(page: Page): Promise<string> {
  const picture = await page.getByRole("img", { name: "QR code of the link" }).screenshot();
  const { pixels, width, height } = await page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const { width, height } = image;
    const canvas = new OffscreenCanvas(width, height).getContext("2d")!;
    canvas.drawImage(image, 0, 0);
    return { pixels: [...canvas.getImageData(0, 0, width, height).data], width, height };
  }, Array.from(picture));
  return jsQR(new Uint8ClampedArray(pixels), width, height, { inversionAttempts: "dontInvert" })!.data;
}

test("a refused name says why, and keeps what was typed", async ({ server, visit }) => {
  await server.register("ana");
  const page = await visit("/account");
  for (const [name, why] of [
    ["ANA", "That name is taken."],
    ["two words", "A name has 2 to 24 letters"],
  ] as const) {
    await giveName(page, name);
    await expect(page.getByRole("alert")).toContainText(why);
    await expect(page.getByLabel("Your name")).toHaveValue(name);
  }
  await giveName(page, "ben");
  await expect(heading(page, "ben")).toBeVisible();
});

test("the QR code signs another device in, and its token stays out of addresses and the log", async ({ server, visit }) => {
  const ana = await server.register("ana");
  const page = await visit("/account", { as: ana, colorScheme: "dark" });
  await button(page, "Show my sign-in link").click();
  const address = await scan(page);
  expect(address).toBe(`${server.url}/#token=${ana.token}`);

  const other = await visit("/leaders", phone);
  const requested: string[] = [];
  other.on("request", (request) => requested.push(request.url() + request.headers().referer));
  await other.goto(address);
  await expect(heading(other, "Hello, ana")).toBeVisible();
  expect([other.url(), ...requested, server.log].join()).not.toContain(ana.token);
});

test("signing out, or in as another, warns first", async ({ server, visit }) => {
  const [ana, ben] = [await server.register("ana"), await server.register("ben")];
  const page = await visit(`/#token=${ben.token}`, { as: ana });
  await expect(dialog(page)).toContainText("you lose the name ana");
  await button(dialog(page), "Cancel").click();
  await expect(heading(page, "Hello, ana")).toBeVisible();

  await page.goto("/account");
  await button(page, "Sign out").click();
  await expect(dialog(page)).toContainText("you lose the name ana");
  await button(dialog(page), "Sign out").click();
  await expect(heading(page, "Choose a name")).toBeVisible();
  expect((await playerOf(page)).token).toBe("");

  await page.getByLabel("Sign-in link or token").fill(`${server.url}/#token=${ben.token}`);
  await button(page, "Sign in").click();
  await expect(heading(page, "ben")).toBeVisible();
});

test("a replaced token leaves a watcher, who is told why", async ({ server, visit }) => {
  const { ana, id } = await server.duel({ game: "alak" });
  const page = await visit(`/m/${id}`, { as: ana });
  await expect(status(page)).toHaveText("Your turn");
  const token = /\S{20,}/.exec(await server.operate("reset-token", "ana"))![0];
  await expect(page.getByText("That sign-in is missing, wrong or replaced.")).toBeVisible();
  await expect(status(page)).toHaveText("ana to move");
  await page.goto(`/m/${id}#token=${token}`);
  await expect(status(page)).toHaveText("Your turn");
});

test.describe("with an invite code", () => {
  test.use({ flags: ["--invite-code plum"] });

  test("playing needs it, and a friend's link carries it", async ({ visit }) => {
    const host = await visit("/");
    await button(card(host, "Alak"), "With a friend").click();
    await host.getByLabel("Invite code").fill("pear");
    await giveName(host, "ana");
    await expect(host.getByRole("alert")).toContainText("That invite code is wrong");
    await host.getByLabel("Invite code").fill("plum");
    await giveName(host, "ana");
    const id = await matchId(host);

    const guest = await visit(await scan(host), phone);
    await expect(guest.getByLabel("Invite code")).toHaveValue("plum");
    await giveName(guest, "ben");
    await expect(status(guest)).toHaveText("ana to move");
    await expect(status(await visit(`/m/${id}`))).toHaveText("ana to move");

    await guest.goto("/account");
    await button(guest, "Show my sign-in link").click();
    const laptop = await visit(await scan(guest));
    await expect(heading(laptop, "Hello, ben")).toBeVisible();
    await laptop.goto("/leaders#invite=pear");
    await laptop.goto("/");
    await button(card(laptop, "Alak"), "With a friend").click();
    await expect(laptop.getByLabel("Link to the match")).toHaveValue(/#invite=plum$/);
  });
});
