import type { JSX } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { t } from "../../text/language";
import { classNames } from "../../ui/classNames";
import type { BoardProps } from "../view";
import { cellOf, dropOf, pick, rowsOf, same, takenBy, type Cell } from "./cells";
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

/** The cell whose take is shown, and what put it there. A tap's holds only until the next move. */
interface Aim extends Cell {
  by: "mouse" | "touch" | "keyboard";
  moveCount: number;
}

export function Board({ position, moveCount, lastMove, animate, pending, hint, playable, onMove }: BoardProps): JSX.Element {
  const rows = rowsOf(position);
  const size = rows.length;
  const id = useId();
  const viewport = useViewport(size);
  const [cursor, setCursor] = useState<Cell>({ row: size, column: 1 });
  const [lastAim, setAim] = useState<Aim | undefined>(undefined);
  const touching = useRef(false);

  const aim = onMove && (lastAim?.by !== "touch" || lastAim.moveCount === moveCount) ? lastAim : undefined;
  const hinted = cellOf(hint);
  const taken = takenBy(rows, cellOf(pending) ?? aim);
  const removed = lastMove?.effect.case === "diamantes" ? lastMove.effect.value.removed : [];
  const lastPick = cellOf(lastMove?.move);

  const shown = hinted ?? (playable ? undefined : lastPick);
  // eslint-disable-next-line react-hooks/exhaustive-deps -- only a new cell, or the first measure, scrolls the board
  useEffect(() => shown && viewport.reveal(shown, true), [shown?.row, shown?.column, viewport.scrolls]);

  const play = (cell: Cell) => takenBy(rows, cell).length > 0 && onMove?.(pick(cell));
  const onClick = (cell: Cell, event: MouseEvent) => {
    setCursor(cell);
    // A finger has no hover, and misses small cells: its first tap shows the take, and a second makes it.
    if (touching.current && !same(cell, aim)) setAim({ ...cell, by: "touch", moveCount });
    // The second half of a double click would take what fell there, for the other player at this screen.
    else if (touching.current || event.detail < 2) play(cell);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const step = steps[event.key];
    const within = (index: number) => Math.min(size, Math.max(1, index));
    if (event.altKey || event.metaKey) return;
    if (step) {
      const next = { row: within(cursor.row + step[0]), column: within(cursor.column + step[1]) };
      setCursor(next);
      setAim({ ...next, by: "keyboard", moveCount });
      viewport.reveal(next);
    } else if (event.key === "Enter" || event.key === " ") play(cursor);
    else return;
    event.preventDefault();
  };

  const cellId = ({ row, column }: Cell) => `${id}-${row}-${column}`;
  const drawCell = (cell: Cell) => {
    const value = rows[cell.row - 1]?.cells[cell.column - 1] ?? 0;
    const drop = animate && value ? dropOf(cell, removed) : 0;
    const states = {
      cursor: same(cell, cursor) && lastAim?.by !== "mouse",
      taken: taken.some((other) => same(other, cell)),
      hinted: same(cell, hinted),
      last: same(cell, lastPick),
    };
    return (
      <div
        key={cell.column}
        id={cellId(cell)}
        role="gridcell"
        class={`cell ${classNames(states)}`}
        style={{ "--column": cell.column - 1 }}
        aria-colindex={cell.column}
        aria-label={t().diamantes.cell(cell.row, cell.column, value, takenBy(rows, cell).length)}
        onClick={(event) => onClick(cell, event)}
        onPointerEnter={(event) => event.pointerType === "mouse" && setAim({ ...cell, by: "mouse", moveCount })}
      >
        {value > 0 && <Gem key={drop && moveCount} value={value} drop={drop} class={drop ? "falls" : ""} />}
      </div>
    );
  };

  const cursorInView = viewport.rows.includes(cursor.row) && viewport.columns.includes(cursor.column);
  return (
    <div class="diamantes" style={{ "--cell": `${viewport.cellSize}px`, "--size": size, "--margin": `${margin}px` }}>
      <div ref={viewport.ref} class={viewport.scrolls ? "viewport scrolls" : "viewport"}>
        <div class="labels across" aria-hidden>
          {viewport.columns.map((column) => (
            <span key={column} style={{ "--index": column - 1 }}>
              {column}
            </span>
          ))}
        </div>
        <div class="labels down" aria-hidden>
          {viewport.rows.map((row) => (
            <span key={row} style={{ "--index": row - 1 }}>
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
          aria-activedescendant={cursorInView ? cellId(cursor) : undefined}
          onKeyDown={onKeyDown}
          onPointerDown={(event) => (touching.current = event.pointerType !== "mouse")}
          onPointerLeave={() => lastAim?.by === "mouse" && setAim(undefined)}
          onKeyUp={(event) => event.key === "Tab" && setAim({ ...cursor, by: "keyboard", moveCount })}
          onBlur={() => setAim(undefined)}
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
          {aim && taken.length > 0 && <span>{t().diamantes.wouldTake(taken.length, aim.by === "touch")}</span>}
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
