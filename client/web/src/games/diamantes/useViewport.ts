import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Cell } from "./cells";

/** The width of the labels, in pixels. */
export const margin = 22;

/** A board whose cells would be smaller than this scrolls, with cells of the other size. */
const smallestCell = 24;
const scrollingCell = 40;

interface Viewport {
  ref: RefObject<HTMLDivElement | null>;
  cellSize: number;
  scrolls: boolean;
  /** The rows and columns that are in view, or nearly, and the cursor's. */
  rows: number[];
  columns: number[];
  /** Scrolls a cell into view: to the middle, or no further than it takes. */
  reveal: (cell: Cell, middle?: boolean) => void;
}

/** Measures the square in which a board is shown, so that only the cells in view are drawn. */
export function useViewport(size: number, cursor: Cell): Viewport {
  const ref = useRef<HTMLDivElement>(null);
  const [view, setView] = useState({ width: 0, left: 0, top: 0 });
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const measure = () => setView({ width: element.offsetWidth, left: element.scrollLeft, top: element.scrollTop });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    element.addEventListener("scroll", measure);
    measure();
    return () => observer.disconnect();
  }, []);

  const fitted = (view.width - margin - 6) / size;
  const scrolls = view.width > 0 && fitted < smallestCell;
  const cellSize = scrolls ? scrollingCell : Math.max(fitted, 1);
  // A board empties from the top, so its bottom always has cells.
  useLayoutEffect(() => ref.current?.scrollTo(0, scrolls ? size * scrollingCell : 0), [scrolls, size]);

  const inView = (offset: number, also: number) => {
    const first = Math.max(1, Math.floor(offset / cellSize) - 1);
    const last = Math.min(size, Math.ceil((offset + view.width) / cellSize) + 2);
    const indexes = Array.from({ length: last - first + 1 }, (_, i) => first + i);
    return also < first ? [also, ...indexes] : also > last ? [...indexes, also] : indexes;
  };
  const reveal = ({ row, column }: Cell, middle = false) => {
    const element = ref.current;
    if (!element || !scrolls) return;
    const offset = (index: number, now: number, length: number) => {
      const [least, most] = [margin + index * cellSize - length, (index - 1) * cellSize];
      return middle ? (least + most) / 2 : Math.min(most, Math.max(least, now));
    };
    element.scrollTo(
      offset(column, element.scrollLeft, element.clientWidth),
      offset(row, element.scrollTop, element.clientHeight),
    );
  };
  return { ref, cellSize, scrolls, rows: inView(view.top, cursor.row), columns: inView(view.left, cursor.column), reveal };
}
