// A client on Play: it prints every move, and resumes after a dropped connection.

import { PassThrough } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import type { MessageInitShape } from "@bufbuild/protobuf";
import { Code, ConnectError } from "@connectrpc/connect";
import { ErrorReason } from "../gen/games/v1/errors_pb.js";
import type { PlayRequestSchema } from "../gen/games/v1/match_service_pb.js";
import type { Outcome } from "../gen/games/v1/position_pb.js";
import { type Matches, reason, run } from "./launch.js";
import { choose } from "./strategy.js";

// Refusals that need nothing done: the events, or the end of the stream, tell the rest.
const harmless = [ErrorReason.STALE_SEQUENCE, ErrorReason.MATCH_OVER, ErrorReason.SERVER_STOPPING];

/** Yields the events of one stream, and moves on it whenever it is our turn. */
async function* events(matches: Matches, matchId: string, afterSequence: number) {
  const outbox = new PassThrough({ objectMode: true });
  const send = (kind: MessageInitShape<typeof PlayRequestSchema>["kind"]) => outbox.write({ kind });
  send({ case: "attach", value: { matchId, afterSequence, includeLegalMoves: true } });
  try {
    for await (const { kind } of matches.play(outbox)) {
      if ((kind.case === "match" || kind.case === "event") && kind.value.yourTurn) {
        // With expectedSequence, a move sent again after a drop is applied only once.
        const move = choose(kind.value.position!, kind.value.legalMoves);
        send({ case: "action", value: { kind: { case: "move", value: move }, expectedSequence: kind.value.sequence } });
      }
      if (kind.case === "event") yield kind.value;
      if (kind.case === "refused" && !harmless.includes(kind.value.reason)) {
        throw new Error(`move refused: ${kind.value.message}`);
      }
    }
  } finally {
    outbox.end();
  }
}

/** Node and proxies report a broken connection under several codes, but never with the server's reason. */
function dropped(error: unknown): boolean {
  return error instanceof ConnectError && (error.code === Code.Unavailable || !reason(error));
}

await run(async (matches, matchId) => {
  let outcome: Outcome | undefined;
  for (let seen = 0; ; await sleep(500)) {
    try {
      for await (const { sequence, kind } of events(matches, matchId, seen)) {
        seen = sequence;
        if (kind.case === "moved") console.log(`${seen}: seat ${kind.value.seat} plays ${kind.value.move?.notation}`);
        if (kind.case === "ended") outcome = kind.value.outcome; // read on: Node holds an unfinished stream open
      }
    } catch (error) {
      if (!dropped(error)) throw error;
    }
    if (outcome) return outcome;
    console.error(`connection lost; resuming after ${seen}`);
  }
});
