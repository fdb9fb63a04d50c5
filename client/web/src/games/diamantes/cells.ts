// Reads the server's messages about Diamantes.
import { create } from "@bufbuild/protobuf";
import type { DiamantesRow } from "#api/diamantes";
import { MoveSchema, type Move, type Position } from "#api/position";

/** Counted from 1, as the API does. */
export interface Cell {
  row: number;
  column: number;
}

export function pick({ row, column }: Cell): Move {
  return create(MoveSchema, { typed: { case: "diamantes", value: { row, column } } });
}

export function cellOf(move?: Move): Cell | undefined {
  return move?.typed.case === "diamantes" ? move.typed.value : undefined;
}

export function rowsOf({ board }: Position): DiamantesRow[] {
  return board.case === "diamantes" ? board.value.rows : [];
}

export function same(a: Cell, b?: Cell): boolean {
  return a.row === b?.row && a.column === b.column;
}

/** Returns the cells that the server says a pick would take; none if it cannot be made. */
export function takenBy(rows: DiamantesRow[], cell?: Cell): Cell[] {
  if (!cell) return [];
  const bits = rows[cell.row - 1]?.previews[cell.column - 1] ?? 0;
  const around = Array.from({ length: 9 }, (_, i) => ({
    row: cell.row + Math.floor(i / 3) - 1,
    column: cell.column + (i % 3) - 1,
  }));
  return around.filter((_, i) => (bits >> i) & 1);
}

/** Returns how many rows higher a cell stood before others were removed from under it. */
export function dropOf(cell: Cell, removed: Cell[]): number {
  const rows = removed.filter(({ column }) => column === cell.column).map(({ row }) => row);
  return rows.sort((a, b) => b - a).reduce((drop, row) => (row >= cell.row - drop ? drop + 1 : drop), 0);
}

/** Whether a cell is one of those at the top of a column that the removal of others left empty. */
export function wasEmptied(rows: DiamantesRow[], { row, column }: Cell, removed: Cell[]): boolean {
  const isEmpty = (at: number) => rows[at - 1]?.cells[column - 1] === 0;
  return isEmpty(row) && !isEmpty(row + removed.filter((cell) => cell.column === column).length);
}
