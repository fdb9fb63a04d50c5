// Contests, set up through the API.
import { expect } from "@playwright/test";
import { MatchState } from "#api/match";
import type { Player, Server } from "./server";

type Request = Extract<Parameters<Player["contests"]["createContest"]>[0], { $typeName?: undefined }>;

/** Opens a contest of one deal, with a long clock, and enters people as the page does. */
export async function openContest<const Names extends string[]>(server: Server, request: Request, ...names: Names) {
  const teacher = await server.register("teacher");
  const { contest } = await teacher.contests.createContest({ title: "Club", deals: 1, clock: { seconds: 300n }, ...request });
  const contestId = contest!.id;
  const entrants: Player[] = [];
  for (const name of names) {
    const entrant = await server.register(name);
    await entrant.contests.joinContest({ contestId, acknowledgesResults: true });
    entrants.push(entrant);
  }
  return {
    teacher,
    contestId,
    path: `/c/${contestId}`,
    entrants: entrants as { [N in keyof Names]: Player },
    start: () => teacher.contests.startContest({ contestId }),
  };
}

/** Waits until a player has a match under way, and returns its id. */
export async function currentMatch(player: Player): Promise<string> {
  const find = async () => (await player.matches.listMatches({})).matches.find(({ state }) => state !== MatchState.OVER)?.id;
  await expect.poll(find).toBeDefined();
  return (await find())!;
}
