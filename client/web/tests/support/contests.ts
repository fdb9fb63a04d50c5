// Contests, set up through the API.
import AxeBuilder from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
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

/** Opens an arena of an hour. Its game is Diamantes, since a deal of Alak can be over in two moves. */
export function openArena<const Names extends string[]>(server: Server, request: Request, ...names: Names) {
  return openContest(server, { game: "diamantes", deals: 0, arena: { seconds: 3600n }, ...request }, ...names);
}

/** Makes any move, once it is a player's turn. */
export async function anyMove(player: Player, matchId: string): Promise<void> {
  const { match } = await player.matches.getMatch({ matchId, waitForTurn: true, includeLegalMoves: true });
  await player.play(matchId, match!.legalMoves[0]!.notation);
}

/** Ends the game between two entrants, and returns its id. Both move first, so that neither is paused. */
export async function beat(winner: Player, loser: Player): Promise<string> {
  const id = await currentMatch(winner);
  await Promise.all([anyMove(winner, id), anyMove(loser, id)]);
  await loser.resign(id);
  return id;
}

export async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html} ${nodes[0]?.failureSummary}`)).toEqual([]);
}
