import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Move } from "#api/position";
import { api } from "../../api/clients";
import { useLoad } from "../../api/useLoad";
import { t } from "../../text/language";
import { WhenLoaded } from "../../ui/Loaded";
import type { BoardProps } from "../view";
import "./board.css";

/** The position as text, and a button for each legal move. */
export function Board({ game, position, hint, playable, onMove }: BoardProps): JSX.Element {
  const board = useRef<HTMLDivElement>(null);
  const move = (chosen: Move) => {
    board.current?.focus({ preventScroll: true }); // the button that has the focus is about to go
    onMove?.(chosen);
  };
  return (
    <div class="notation" ref={board} role="group" aria-label={t().notation.board} tabIndex={playable ? 0 : undefined}>
      <code>{position.notation}</code>
      {playable && (
        <div class="row">{onMove && <Moves game={game} position={position.notation} hint={hint} onMove={move} />}</div>
      )}
    </div>
  );
}

function Moves({ game, position, hint, onMove }: { game: string; position: string; hint?: Move; onMove: (move: Move) => void }) {
  const listed = useLoad(position, (options) => api.rules.listMoves({ game, position }, options));
  return (
    <WhenLoaded data={listed}>
      {({ moves }) =>
        moves.map((move) => (
          <button key={move.notation} class={move.notation === hint?.notation ? "primary" : ""} onClick={() => onMove(move)}>
            {move.notation}
          </button>
        ))
      }
    </WhenLoaded>
  );
}

export function Thumbnail(): JSX.Element {
  return (
    <svg class="notation-cover" viewBox="0 0 10 10">
      <path d="M2 3h6M2 5h6M2 7h3" />
    </svg>
  );
}
