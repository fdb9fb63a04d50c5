import type { JSX } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { t } from "../../text/language";
import { classNames } from "../../ui/classNames";
import type { BoardProps } from "../view";
import { cellOf, dropOf, pick, rowsOf, same, takenBy, wasEmptied, type Cell } from "./cells";
import { Gem } from "./Gem";
import { margin, useViewport } from "./useViewport";
import "./board.css";

const steps: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-10, 0],
  PageDown: [10, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

/** The one mark that the mouse, a finger and the keys all move. */
interface Cursor extends Cell {
  /** What put it there, while its take is shown. A tap's holds only until the next move. */
  by?: "mouse" | "touch" | "keyboard";
  moveCount: number;
}

export function Board({ position, moveCount, lastMove, animate, pending, hint, playable, onMove }: BoardProps): JSX.Element {
  const rows = rowsOf(position);
  const size = rows.length;
  const id = useId();
  const [cursor, setCursor] = useState<Cursor>({ row: size, column: 1, moveCount });
  const viewport = useViewport(size, cursor);
  const touching = useRef(false);

  const point = ({ row, column }: Cell, by?: Cursor["by"]) => setCursor({ row, column, by, moveCount });
  const aim = onMove && cursor.by && (cursor.by !== "touch" || cursor.moveCount === moveCount) ? cursor : undefined;
  const hinted = cellOf(hint);
  const taken = takenBy(rows, cellOf(pending) ?? aim);
  const removed = lastMove?.effect.case === "diamantes" ? lastMove.effect.value.removed : [];
  const lastPick = cellOf(lastMove?.move);

  const shown = hinted ?? (playable ? undefined : lastPick);
  // eslint-disable-next-line react-hooks/exhaustive-deps -- only a new cell, or the first measure, scrolls the board
  useEffect(() => shown && viewport.reveal(shown, true), [shown?.row, shown?.column, viewport.scrolls]);

  const play = (cell: Cell) => takenBy(rows, cell).length > 0 && onMove?.(pick(cell));
  const onClick = (cell: Cell, event: MouseEvent) => {
    // A finger has no hover, and misses small cells: its first tap shows the take, and a second makes it.
    if (touching.current && !same(cell, aim)) point(cell, "touch");
    // The second half of a double click would take what fell there, for the other player at this screen.
    else if (touching.current || event.detail < 2) play(cell);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const step = steps[event.key];
    const within = (index: number) => Math.min(size, Math.max(1, index));
    if (event.altKey || event.metaKey) return;
    if (step) {
      const next = { row: within(cursor.row + step[0]), column: within(cursor.column + step[1]) };
      point(next, "keyboard");
      viewport.reveal(next);
    } else if (event.key !== "Enter" && event.key !== " ") return;
    else if (aim) play(aim);
    else point(cursor, "keyboard");
    event.preventDefault();
  };
  const onHover = (cell: Cell, { pointerType, type }: PointerEvent) => {
    // Cells that the keys scroll under a resting mouse are entered, with no move.
    if (pointerType !== "mouse" || (cursor.by === "keyboard" && type === "pointerenter")) return;
    if (cursor.by !== "mouse" || !same(cell, cursor)) point(cell, "mouse");
  };

  const cellId = ({ row, column }: Cell) => `${id}-${row}-${column}`;
  const drawCell = (cell: Cell) => {
    const value = rows[cell.row - 1]?.cells[cell.column - 1] ?? 0;
    const drop = animate && value ? dropOf(cell, removed) : 0;
    const emptied = wasEmptied(rows, cell, removed);
    const states = {
      cursor: same(cell, cursor),
      taken: taken.some((other) => same(other, cell)),
      hinted: same(cell, hinted),
      emptied,
    };
    return (
      <div
        key={cell.column}
        id={cellId(cell)}
        role="gridcell"
        class={`cell ${classNames(states)}`}
        style={{ "--column": cell.column - 1 }}
        data-taken={emptied ? removed[0]?.value : undefined}
        aria-colindex={cell.column}
        aria-label={t().diamantes.cell(cell.row, cell.column, value, takenBy(rows, cell).length)}
        onClick={(event) => onClick(cell, event)}
        onPointerEnter={(event) => onHover(cell, event)}
        onPointerMove={(event) => onHover(cell, event)}
      >
        {value > 0 && <Gem key={drop && moveCount} value={value} drop={drop} class={drop ? "falls" : ""} />}
      </div>
    );
  };

  return (
    <div class="diamantes" style={{ "--cell": `${viewport.cellSize}px`, "--size": size, "--margin": `${margin}px` }}>
      <div ref={viewport.ref} class={viewport.scrolls ? "viewport scrolls" : "viewport"}>
        <div class="labels across" aria-hidden>
          {viewport.columns.map((column) => (
            <span key={column} class={classNames({ last: column === lastPick?.column })} style={{ "--index": column - 1 }}>
              {column}
            </span>
          ))}
        </div>
        <div class="labels down" aria-hidden>
          {viewport.rows.map((row) => (
            <span key={row} class={classNames({ last: row === lastPick?.row })} style={{ "--index": row - 1 }}>
              {row}
            </span>
          ))}
        </div>
        <div
          role="grid"
          tabIndex={0}
          class={pending ? "pending" : onMove ? "movable" : undefined}
          aria-label={t().match.board}
          aria-rowcount={size}
          aria-colcount={size}
          aria-activedescendant={cellId(cursor)}
          onKeyDown={onKeyDown}
          onPointerDown={(event) => (touching.current = event.pointerType !== "mouse")}
          onPointerLeave={() => cursor.by === "mouse" && point(cursor)}
          onKeyUp={(event) => event.key === "Tab" && point(cursor, "keyboard")}
          onBlur={() => point(cursor)}
        >
          {viewport.rows.map((row) => (
            <div key={row} role="row" aria-rowindex={row} style={{ "--row": row - 1 }}>
              {viewport.columns.map((column) => drawCell({ row, column }))}
            </div>
          ))}
          {animate && (
            <div key={`removed ${moveCount}`} aria-hidden>
              {removed.map(({ row, column, value }) => (
                <div class="cell removed" style={{ "--row": row - 1, "--column": column - 1 }}>
                  <Gem value={value} />
                </div>
              ))}
            </div>
          )}
        </div>
      </div>
      {playable && (
        <p class="caption">
          <span>{aim && taken.length > 0 && t().diamantes.wouldTake(taken.length, aim.by === "touch")}</span>
          {viewport.scrolls && lastPick && (
            <button class="link" onClick={() => viewport.reveal(lastPick, true)}>
              {t().diamantes.showLastMove}
            </button>
          )}
        </p>
      )}
    </div>
  );
}
