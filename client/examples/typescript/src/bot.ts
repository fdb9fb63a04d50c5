// A bot on Act: each call makes a move, and answers when it is the bot's turn again.

import { MatchState } from "../gen/games/v1/match_pb.js";
import { reason, run } from "./launch.js";
import { choose } from "./strategy.js";

await run(async (matches, matchId) => {
  const wait = { matchId, waitForTurn: true, includeLegalMoves: true };
  let { match } = await matches.getMatch(wait);
  while (match?.state === MatchState.PLAYING) {
    const move = choose(match.position!, match.legalMoves);
    try {
      ({ match } = await matches.act({
        ...wait,
        action: { kind: { case: "move", value: move }, expectedSequence: match.sequence },
      }));
    } catch (error) {
      if (!["STALE_SEQUENCE", "MATCH_OVER"].includes(reason(error))) throw error;
      ({ match } = await matches.getMatch(wait)); // it moved on: look again
    }
  }
  return match?.outcome;
});
