import { create } from "@bufbuild/protobuf";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Direction, G2048BoardSchema, type G2048Board, type G2048Preview, type G2048Slide } from "#api/g2048";
import { MoveSchema, type Move, type Position } from "#api/position";
import { t } from "../../text/language";
import { Icon } from "../../ui/Icon";
import { usePageKeys } from "../../ui/keys";
import type { BoardProps } from "../view";
import "./board.css";

const pushes = [
  { direction: Direction.LEFT, name: "left", keys: ["ARROWLEFT", "A", "H"] },
  { direction: Direction.UP, name: "up", keys: ["ARROWUP", "W", "K"] },
  { direction: Direction.DOWN, name: "down", keys: ["ARROWDOWN", "S", "J"] },
  { direction: Direction.RIGHT, name: "right", keys: ["ARROWRIGHT", "D", "L"] },
] as const;

/** A letter of WASD or HJKL means the same on every layout. Any other key means what QWERTY has in its place. */
function pushOfKey({ key, code }: KeyboardEvent) {
  const named = (name: string) => pushes.find(({ keys }) => keys.some((one) => one === name));
  return named(key.toUpperCase()) ?? named(code.replace("Key", ""));
}

export function push(direction: Direction): Move {
  return create(MoveSchema, { typed: { case: "g2048", value: { direction } } });
}

export function directionOf(move?: Move): Direction {
  return move?.typed.case === "g2048" ? move.typed.value.direction : Direction.UNSPECIFIED;
}

export function directionName(direction: Direction): string {
  return t().g2048.directions[pushes.find((one) => one.direction === direction)?.name ?? "up"];
}

export function boardOf({ board }: Position): G2048Board {
  return board.case === "g2048" ? board.value : create(G2048BoardSchema);
}

export function previewOf(position: Position, move?: Move): G2048Preview | undefined {
  return boardOf(position).previews.find(({ direction }) => direction === directionOf(move));
}

export function Board({ position, moveCount, lastMove, animate, pending, hint, playable, onMove }: BoardProps): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  // The swipes and keys of a player who has yet to see that the game is over must not scroll the page.
  const played = useRef(false);
  played.current ||= playable;
  usePageKeys(element, (event) => {
    const found = pushOfKey(event);
    if (found) onMove?.(push(found.direction));
    return played.current && found !== undefined;
  });
  const swipes = useSwipes((direction) => onMove?.(push(direction)));

  // A pending push slides at once, by its preview. The server's answer then has the same slides
  // under the same key, so it adds the new tile and leaves the animation running.
  const { rows } = boardOf(position);
  const effect = animate && lastMove?.effect.case === "g2048" ? lastMove.effect.value : undefined;
  const preview = previewOf(position, pending);
  const slides = preview?.slides ?? effect?.slides ?? [];
  const hinted = pushes.find(({ direction }) => direction === directionOf(hint));
  return (
    <div
      ref={element}
      class={played.current ? "g2048 played" : "g2048"}
      role="group"
      aria-label={t().match.board}
      tabIndex={played.current ? 0 : undefined}
      {...(playable && swipes)}
    >
      <div class="tiles" aria-hidden>
        <EmptyCells />
        {slides.length > 0 ? (
          <div key={preview ? moveCount + 1 : moveCount}>
            <Slides slides={slides} />
            {!preview && effect?.appeared && <Tile {...effect.appeared} motion="appears" />}
          </div>
        ) : (
          <Tiles position={position} />
        )}
        {hinted && (
          <span class={`pointer ${hinted.name}`}>
            <Icon name={hinted.name} />
          </span>
        )}
      </div>
      <table class="visually-hidden">
        <tbody>
          {rows.map(({ cells }) => (
            <tr>
              {cells.map((value) => (
                <td>{value || t().match.emptyCell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {playable && (
        <div class="pad">
          {pushes.map(({ direction, name }) => (
            <button aria-label={t().g2048.push(directionName(direction))} onClick={() => onMove?.(push(direction))}>
              <Icon name={name} />
            </button>
          ))}
        </div>
      )}
    </div>
  );
}

export function Thumbnail({ position }: { position: Position }): JSX.Element {
  return (
    <div class="tiles">
      <EmptyCells />
      <Tiles position={position} />
    </div>
  );
}

function EmptyCells() {
  return Array.from({ length: 16 }, () => <i />);
}

function Tiles({ position }: { position: Position }) {
  return boardOf(position).rows.flatMap(({ cells }, r) =>
    cells.map((value, c) => value > 0 && <Tile row={r + 1} column={c + 1} value={value} />),
  );
}

/** Draws each tile on its way, and what two of them merge into on top. */
function Slides({ slides }: { slides: G2048Slide[] }) {
  const merged = new Map<string, JSX.Element>();
  const sliding = slides.map(({ source, destination }) => {
    if (!source || !destination) return null;
    const merges = source.value !== destination.value;
    if (merges) merged.set(`${destination.row},${destination.column}`, <Tile {...destination} motion="merges" />);
    return <Tile {...destination} value={source.value} from={source} motion={merges ? "slides absorbed" : "slides"} />;
  });
  return [...sliding, ...merged.values()];
}

interface Place {
  row: number;
  column: number;
}

function Tile({
  row,
  column,
  value,
  from = { row, column },
  motion = "",
}: Place & { value: number; from?: Place; motion?: string }) {
  return (
    <div
      class={`tile ${motion}`}
      data-value={value}
      data-digits={String(value).length}
      style={{ "--row": row - 1, "--column": column - 1, "--from-row": from.row - 1, "--from-column": from.column - 1 }}
    >
      {value}
    </div>
  );
}

/** How far a finger goes before it counts as a swipe, in pixels. */
const swipeLength = 16;

/** Reports a swipe as soon as it is long enough, without waiting for the finger to lift. */
function useSwipes(onSwipe: (direction: Direction) => void) {
  const start = useRef<PointerEvent | undefined>(undefined);
  return {
    onPointerDown(event: PointerEvent & { currentTarget: HTMLElement }) {
      event.currentTarget.blur(); // a swipe would leave the keyboard's ring on
      const onButton = event.target instanceof Element && event.target.closest("button");
      start.current = event.isPrimary && !onButton ? event : undefined;
    },
    onPointerMove(event: PointerEvent) {
      if (start.current?.pointerId !== event.pointerId || !event.buttons) return;
      const [x, y] = [event.clientX - start.current.clientX, event.clientY - start.current.clientY];
      if (Math.hypot(x, y) < swipeLength) return;
      start.current = undefined;
      if (Math.abs(x) > Math.abs(y)) onSwipe(x > 0 ? Direction.RIGHT : Direction.LEFT);
      else onSwipe(y > 0 ? Direction.DOWN : Direction.UP);
    },
  };
}
