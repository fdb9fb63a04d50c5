import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../../text/language";
import { classNames } from "../../ui/classNames";
import type { BoardProps } from "../view";
import { boardOf, countRemoved, jump, jumpOf, jumpsFrom, type Jump } from "./moves";
import { Piece } from "./Piece";
import "./board.css";

export function Board({ position, moveCount, lastMove, animate, pending, hint, playable, onMove }: BoardProps): JSX.Element {
  const { slots } = boardOf(position);
  const row = useRef<HTMLDivElement>(null);
  const [selection, setSelection] = useState<{ slot: number; moveCount: number } | undefined>(undefined);
  const [cursor, setCursor] = useState(0);
  const [drag, setDrag] = useState<{ start: number; by: number } | undefined>(undefined);
  const ownMove = useRef(-1);
  if (pending) ownMove.current = moveCount + 1;

  const selected = onMove && selection?.moveCount === moveCount ? selection.slot : undefined;
  const options = jumpsFrom(position, selected);
  const isMovable = (slot: number) => onMove !== undefined && jumpsFrom(position, slot).length > 0;
  const select = (slot: number) => setSelection(isMovable(slot) ? { slot, moveCount } : undefined);
  const choose = (slot: number) => {
    const option = options.find(({ to }) => to === slot);
    if (option) onMove?.(jump(option.from, option.to));
    select(slot);
  };
  const drop = (event: PointerEvent) => {
    const slot = [...(row.current?.children ?? [])].findIndex((child) => event.clientX < child.getBoundingClientRect().right);
    if (drag && options.some(({ to }) => to === slot)) choose(slot);
    setDrag(undefined);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const next = { ArrowLeft: cursor - 1, ArrowRight: cursor + 1, Home: 0, End: slots.length - 1 }[event.key];
    if (event.key === "Escape" && selected !== undefined) setSelection(undefined);
    else if (next === undefined || event.altKey || event.metaKey) return;
    else (row.current?.children[next] as HTMLElement | undefined)?.focus();
    event.preventDefault();
  };

  const [last, hinted, sent] = [jumpOf(lastMove?.move), jumpOf(hint), jumpOf(pending)];
  const removed = animate && lastMove?.effect.case === "alak" ? lastMove.effect.value.removed : [];
  // The viewer's own piece has jumped already, while its move was pending.
  const jumping = sent ?? (animate && ownMove.current !== moveCount ? last : undefined);
  const seatAt = (slot: number) => (slot === sent?.from ? 0 : slots[slot === sent?.to ? sent.from : slot]) ?? 0;
  return (
    <div class="alak" style={{ "--slots": slots.length }}>
      <div class="track">
        <svg class="arcs" viewBox={`0 0 ${slots.length} 1`} preserveAspectRatio="none" aria-hidden>
          {last && !sent && options.length === 0 && <Arc {...last} kind="last" />}
          {options.map((option) => (
            <Arc {...option} kind="option" />
          ))}
          {hinted && <Arc {...hinted} kind="hint" />}
        </svg>
        <div
          ref={row}
          class="slots"
          role="toolbar"
          aria-label={t().match.board}
          onKeyDown={onKeyDown}
          onPointerMove={(event) => drag && setDrag({ ...drag, by: event.clientX - drag.start })}
          onPointerUp={drop}
          onPointerCancel={() => setDrag(undefined)}
        >
          {slots.map((_, slot) => {
            const option = options.find(({ to }) => to === slot);
            const { captured, lost } = countRemoved(option?.removed ?? [], position.seatToMove);
            const ghost = removed.find((piece) => piece.slot === slot);
            const seat = seatAt(slot) || (ghost?.seat ?? 0);
            const states = {
              movable: isMovable(slot),
              destination: option,
              threatened: seatAt(slot) && options.some((one) => one.removed.some((piece) => piece.slot === slot)),
              hinted: slot === (selected === hinted?.from ? hinted?.to : hinted?.from),
              last: slot === last?.from || slot === last?.to,
              jumps: slot === jumping?.to,
              removed: ghost && !seatAt(slot),
            };
            return (
              <button
                key={slot}
                class={classNames(states)}
                style={{ "--jump": jumping ? jumping.from - slot : 0, "--drag": `${(slot === selected && drag?.by) || 0}px` }}
                tabIndex={slot === cursor ? 0 : -1}
                aria-label={option ? t().alak.destination(slot, captured, lost) : t().alak.slot(slot, seatAt(slot))}
                aria-pressed={states.movable ? slot === selected : undefined}
                onFocus={() => setCursor(slot)}
                onClick={() => choose(slot)}
                onPointerDown={(event) => {
                  if (!states.movable) return;
                  select(slot);
                  event.currentTarget.setPointerCapture(event.pointerId);
                  setDrag({ start: event.clientX, by: 0 });
                }}
              >
                <span class="hole">
                  {seat > 0 && <Piece seat={seat} />}
                  {captured + lost > 0 && <b>{[captured && `+${captured}`, lost && `−${lost}`].filter(Boolean).join(" ")}</b>}
                </span>
                <small>{slot}</small>
              </button>
            );
          })}
        </div>
      </div>
      {playable && <p class="caption">{onMove && (selected === undefined ? t().alak.choosePiece : t().alak.chooseSlot)}</p>}
    </div>
  );
}

function Arc({ from, to, kind }: Jump & { kind: string }) {
  const top = 1 - Math.min(1.2, 0.3 + 0.2 * Math.abs(to - from));
  return <path class={kind} d={`M${from + 0.5} 1C${from + 0.5} ${top} ${to + 0.5} ${top} ${to + 0.5} 1`} />;
}
