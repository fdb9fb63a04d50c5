import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const onPath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((dir) => ["chromium", "chromium-browser"].map((name) => join(dir, name)));
const executablePath = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
if (!executablePath) throw new Error("These tests need Chromium: put it in PATH, or its path in CHROMIUM.");

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    launchOptions: {
      executablePath,
      args: ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP games.test 127.0.0.1"],
    },
    actionTimeout: 20_000,
  },
});
