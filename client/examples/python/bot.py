"""A bot on Act: each call makes a move, and answers when it is the bot's turn again."""

import grpc

from games.v1.match_pb2 import MATCH_STATE_OVER, Action, Match
from games.v1.match_service_pb2 import ActRequest, GetMatchRequest
from games.v1.match_service_pb2_grpc import MatchServiceStub
from games.v1.position_pb2 import Outcome
from launch import Auth, reason, run
from strategy import choose


def play(matches: MatchServiceStub, auth: Auth, match_id: str) -> Outcome:
    wait = GetMatchRequest(match_id=match_id, wait_for_turn=True, include_legal_moves=True)
    match: Match = matches.GetMatch(wait, metadata=auth).match
    while match.state != MATCH_STATE_OVER:
        move = choose(match.position, match.legal_moves)
        action = Action(move=move, expected_sequence=match.sequence)
        act = ActRequest(match_id=match_id, action=action, wait_for_turn=True, include_legal_moves=True)
        try:
            match = matches.Act(act, metadata=auth).match
        except grpc.RpcError as error:
            if reason(error) not in ("STALE_SEQUENCE", "MATCH_OVER"):
                raise
            match = matches.GetMatch(wait, metadata=auth).match  # it moved on: look again
    return match.outcome


if __name__ == "__main__":
    run(play)
