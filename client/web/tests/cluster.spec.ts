// The page as a public service has it: over TLS, on a name of its own, with several servers behind a balancer.
import { startCluster } from "./support/cluster";
import { expect } from "./support/fixtures";
import { expectBoard, giveName, move, status } from "./support/page";
import { test } from "./support/tools";

test("play goes on when the server that the page uses is killed during a move", async ({ tools, visit }) => {
  const cluster = await startCluster(tools);
  const ben = await cluster.second.register("ben");
  const id = await ben.create({ game: "alak", opponent: "anyone" });
  const page = await visit(`/m/${id}`, { through: cluster, ignoreHTTPSErrors: true });
  await giveName(page, "ana");
  const expectTurn = async (moveCount: number) => {
    await expectBoard(page, ben, id);
    await expect(status(page)).toHaveText("Your turn");
    expect((await ben.get(id)).moveCount).toBe(moveCount);
  };

  await ben.play(id, "0-4");
  await expectTurn(1);
  const killed = page.waitForRequest("**/Act").then(() => cluster.first.stop("SIGKILL"));
  await move(page, "10-6");
  await killed;
  await ben.play(id, "1-0");
  await expectTurn(3);
  await move(page, "9-10");
  await ben.play(id, "0-1");
  await expectTurn(5);

  await page.reload();
  await expect(page.getByRole("banner")).toContainText("ana");
  await expectTurn(5);
  expect((await ben.get(id)).position!.notation).toContain("_xxxx_ooo_o");
  expect(await page.context().cookies()).toMatchObject([{ domain: "games.test", secure: true, httpOnly: true }]);
});
