"""What both programs do around the game: connect, sign in, take a seat, report."""

import argparse
import re
import secrets
import sys
from collections.abc import Callable
from pathlib import Path

import grpc

from games.v1.match_pb2 import Match
from games.v1.match_service_pb2 import CreateMatchRequest, JoinMatchRequest
from games.v1.match_service_pb2_grpc import MatchServiceStub
from games.v1.player_service_pb2 import RegisterRequest
from games.v1.player_service_pb2_grpc import PlayerServiceStub
from games.v1.position_pb2 import Outcome, Result

Auth = list[tuple[str, str]]  # the metadata that says who is calling


def run(play: Callable[[MatchServiceStub, Auth, str], Outcome]) -> None:
    """Takes a seat as the command line asks, has play finish the match, and prints the result."""
    args = parse_args()
    try:
        with connect(args.server, args.cert) as channel:
            auth = sign_in(channel, args)
            matches = MatchServiceStub(channel)
            match = take_seat(matches, auth, args)
            seat = match.your_seats[0]
            print(f"match {match.id}, seat {seat}", flush=True)
            results = play(matches, auth, match.id).results
            print(Result.Name(results[seat - 1]) if results else "no result")
    except grpc.RpcError as error:
        hint = "" if reason(error) or args.cert else " (if the server uses TLS, give --cert)"
        sys.exit(f"{reason(error) or error.code().name}: {error.details()}{hint}")
    except OSError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)


def reason(error: grpc.RpcError) -> str:
    """Returns why the server refused, such as ILLEGAL_MOVE, or "" if it was not reached."""
    return str(dict(error.trailing_metadata() or ()).get("gamesd-reason", ""))


def parse_args() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description="Plays one match on gamesd.")
    parser.add_argument("--server", default="localhost:2048", metavar="HOST:PORT")
    parser.add_argument("--cert", type=Path, help="use TLS, and trust this certificate")
    parser.add_argument("--name", default="python-bot")
    parser.add_argument("--invite-code", default="")
    parser.add_argument("--game", default="diamantes")
    parser.add_argument("--vs", default="", help="a level, anyone, or a player's name")
    parser.add_argument("--seat", type=int, default=1)
    parser.add_argument("--join", metavar="ID", help="play in this match, not a new one")
    return parser.parse_args()


def connect(server: str, cert: Path | None) -> grpc.Channel:
    options = [
        ("grpc.keepalive_time_ms", 15_000),
        ("grpc.http2.max_pings_without_data", 0),  # no limit, so that pings go on while the opponent thinks
        ("grpc.max_reconnect_backoff_ms", 2_000),
    ]
    if cert is None:
        return grpc.insecure_channel(server, options)
    return grpc.secure_channel(server, grpc.ssl_channel_credentials(cert.read_bytes()), options)


def sign_in(channel: grpc.Channel, args: argparse.Namespace) -> Auth:
    """Registers with a token that is saved first, which is safe to do on every run."""
    file = Path(re.sub(r"[^\w@.-]", "_", f"{args.name}@{args.server}.token"))
    if not file.exists():
        file.touch(mode=0o600)
        file.write_text(secrets.token_urlsafe())
    request = RegisterRequest(name=args.name, token=file.read_text().strip(), invite_code=args.invite_code)
    token = PlayerServiceStub(channel).Register(request).token
    return [("authorization", f"Bearer {token}")]


def take_seat(matches: MatchServiceStub, auth: Auth, args: argparse.Namespace) -> Match:
    match: Match
    if args.join:
        match = matches.JoinMatch(JoinMatchRequest(match_id=args.join), metadata=auth).match
    else:
        request = CreateMatchRequest(game=args.game, opponent=args.vs, seat=args.seat)
        match = matches.CreateMatch(request, metadata=auth).match
    return match
