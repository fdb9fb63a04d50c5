import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "./support/fixtures";
import { program } from "./support/server";

test("the link from the operator's reset signs a browser in", async ({ server, visit }) => {
  await server.register("ana");
  const { stderr } = await promisify(execFile)(program("gamesd"), ["reset-token", "ana", "--data", join(server.dir, "server")]);
  const page = await visit("/");
  await page.goto(/^http\S+/m.exec(stderr)![0]);
  await expect(page.getByText("Signed in as ana.")).toBeVisible();
});
