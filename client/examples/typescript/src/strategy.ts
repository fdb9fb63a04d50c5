// Chooses moves from the typed boards. This is the file to make clever.

import type { AlakBoard, AlakMove } from "../gen/games/v1/alak_pb.js";
import type { DiamantesBoard, DiamantesMove } from "../gen/games/v1/diamantes_pb.js";
import { Direction, type G2048Board, type G2048Move } from "../gen/games/v1/g2048_pb.js";
import type { Move, Position } from "../gen/games/v1/position_pb.js";

export function choose(position: Position, legalMoves: Move[]): Move {
  return legalMoves.reduce((best, move) => (worth(position, move) > worth(position, best) ? move : best));
}

function worth({ board }: Position, { typed }: Move): number {
  if (board.case === "diamantes" && typed.case === "diamantes") return cellsTaken(board.value, typed.value);
  if (board.case === "g2048" && typed.case === "g2048") return merges(board.value, typed.value);
  if (board.case === "alak" && typed.case === "alak") return enemiesBeside(board.value, typed.value);
  return 0;
}

function cellsTaken({ rows }: DiamantesBoard, { row, column }: DiamantesMove): number {
  const near = around(rows, row - 1).flatMap(({ cells }) => around(cells, column - 1));
  return near.filter((cell) => cell === rows[row - 1].cells[column - 1]).length;
}

/** Counts the tiles that meet their equal, and on a tie prefers the lower left corner. */
function merges({ rows }: G2048Board, { direction }: G2048Move): number {
  const sideways = direction === Direction.LEFT || direction === Direction.RIGHT;
  const lines = rows.map((row, i) => (sideways ? row.cells : rows.map(({ cells }) => cells[i])).filter(Boolean));
  const pairs = lines.flatMap((line) => line.filter((tile, i) => tile === line[i + 1])).length;
  return pairs + (direction === Direction.LEFT || direction === Direction.DOWN ? 0.5 : 0);
}

/** Likes to land next to one enemy, but not between two. */
function enemiesBeside({ slots }: AlakBoard, { fromSlot = 0, toSlot = 0 }: AlakMove): number {
  return around(slots, toSlot).filter((seat) => seat === 3 - slots[fromSlot]).length % 2;
}

function around<T>(items: T[], index: number): T[] {
  return items.slice(Math.max(index - 1, 0), index + 2);
}
