"""Chooses moves from the typed boards. This is the file to make clever."""

from collections.abc import Iterable
from itertools import pairwise

from games.v1.alak_pb2 import AlakBoard, AlakMove
from games.v1.diamantes_pb2 import DiamantesBoard, DiamantesMove
from games.v1.g2048_pb2 import DIRECTION_DOWN, DIRECTION_LEFT, DIRECTION_RIGHT, G2048Board, G2048Move
from games.v1.position_pb2 import Move, Position


def choose(position: Position, legal_moves: Iterable[Move]) -> Move:
    return max(legal_moves, key=lambda move: worth(position, move))


def worth(position: Position, move: Move) -> float:
    match position.WhichOneof("board"):
        case "diamantes":
            return cells_taken(position.diamantes, move.diamantes)
        case "g2048":
            return merges(position.g2048, move.g2048)
        case "alak":
            return enemies_beside(position.alak, move.alak)
    return 0


def cells_taken(board: DiamantesBoard, move: DiamantesMove) -> int:
    value = board.rows[move.row - 1].cells[move.column - 1]
    rows = board.rows[max(move.row - 2, 0) : move.row + 1]
    return sum(row.cells[max(move.column - 2, 0) : move.column + 1].count(value) for row in rows)


def merges(board: G2048Board, move: G2048Move) -> float:
    """Counts the tiles that meet their equal, and on a tie prefers the lower left corner."""
    lines = [tuple(row.cells) for row in board.rows]
    if move.direction not in (DIRECTION_LEFT, DIRECTION_RIGHT):
        lines = list(zip(*lines, strict=True))
    pairs = sum(a == b for line in lines for a, b in pairwise(filter(None, line)))
    return pairs + 0.5 * (move.direction in (DIRECTION_LEFT, DIRECTION_DOWN))


def enemies_beside(board: AlakBoard, move: AlakMove) -> int:
    """Likes to land next to one enemy, but not between two."""
    enemy = 3 - board.slots[move.from_slot]
    return board.slots[max(move.to_slot - 1, 0) : move.to_slot + 2].count(enemy) % 2
