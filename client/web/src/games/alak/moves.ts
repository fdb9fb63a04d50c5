// Reads the server's messages about Alak.
import { create } from "@bufbuild/protobuf";
import { AlakBoardSchema, type AlakBoard, type AlakPiece } from "#api/alak";
import { MoveSchema, type Move, type Position } from "#api/position";

export interface Jump {
  from: number;
  to: number;
}

export function jump(fromSlot: number, toSlot: number): Move {
  return create(MoveSchema, { typed: { case: "alak", value: { fromSlot, toSlot } } });
}

export function jumpOf(move?: Move): Jump | undefined {
  return move?.typed.case === "alak" ? { from: move.typed.value.fromSlot ?? 0, to: move.typed.value.toSlot ?? 0 } : undefined;
}

export function boardOf({ board }: Position): AlakBoard {
  return board.case === "alak" ? board.value : create(AlakBoardSchema);
}

/** Returns the legal moves of a slot's piece, with what each would remove. */
export function jumpsFrom(position: Position, from?: number): (Jump & { removed: AlakPiece[] })[] {
  return boardOf(position).previews.flatMap(({ move, effect }) =>
    from !== undefined && move?.fromSlot === from ? { from, to: move.toSlot ?? 0, removed: effect?.removed ?? [] } : [],
  );
}

export function countRemoved(removed: AlakPiece[], mover: number): { captured: number; lost: number } {
  const lost = removed.filter(({ seat }) => seat === mover).length;
  return { captured: removed.length - lost, lost };
}
