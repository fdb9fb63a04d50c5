"""A client on Play: it prints every move, and resumes after a dropped connection."""

import sys
import time
from collections.abc import Iterator
from queue import SimpleQueue

import grpc

from games.v1 import errors_pb2 as errors
from games.v1.match_pb2 import Action, Match, MatchEvent
from games.v1.match_service_pb2 import Attach, PlayRequest, PlayResponse
from games.v1.match_service_pb2_grpc import MatchServiceStub
from games.v1.position_pb2 import Outcome
from launch import Auth, reason, run
from strategy import choose

# Refusals that need nothing done: the events, or the end of the stream, tell the rest.
HARMLESS = (errors.ERROR_REASON_STALE_SEQUENCE, errors.ERROR_REASON_MATCH_OVER, errors.ERROR_REASON_SERVER_STOPPING)


def play(matches: MatchServiceStub, auth: Auth, match_id: str) -> Outcome:
    seen = 0
    while True:
        try:
            for event in events(matches, auth, match_id, seen):
                seen = event.sequence
                if event.HasField("moved"):
                    print(f"{seen}: seat {event.moved.seat} plays {event.moved.move.notation}", flush=True)
                if event.HasField("ended"):
                    return event.ended.outcome
        except grpc.RpcError as error:
            if not dropped(error):
                raise
        print(f"connection lost; resuming after {seen}", file=sys.stderr)
        time.sleep(0.5)


def dropped(error: grpc.RpcError) -> bool:
    """A proxy reports a dead server as INTERNAL. gamesd's own INTERNAL has a reason."""
    code = error.code()
    return code is grpc.StatusCode.UNAVAILABLE or (code is grpc.StatusCode.INTERNAL and not reason(error))


def events(matches: MatchServiceStub, auth: Auth, match_id: str, after: int) -> Iterator[MatchEvent]:
    """Yields the events of one stream, and moves on it whenever it is our turn."""
    outbox: SimpleQueue[PlayRequest | None] = SimpleQueue()
    outbox.put(PlayRequest(attach=Attach(match_id=match_id, after_sequence=after, include_legal_moves=True)))

    def move_if_due(now: Match | MatchEvent) -> None:
        # With expected_sequence, a move sent again after a drop is applied only once.
        if now.your_turn:
            move = choose(now.position, now.legal_moves)
            outbox.put(PlayRequest(action=Action(move=move, expected_sequence=now.sequence)))

    responses: Iterator[PlayResponse] = matches.Play(iter(outbox.get, None), metadata=auth, wait_for_ready=True)
    try:
        for response in responses:
            match response.WhichOneof("kind"):
                case "match":
                    move_if_due(response.match)
                case "event":
                    move_if_due(response.event)
                    yield response.event
                case "refused" if response.refused.reason not in HARMLESS:
                    sys.exit(f"move refused: {response.refused.message}")
    finally:
        outbox.put(None)


if __name__ == "__main__":
    run(play)
