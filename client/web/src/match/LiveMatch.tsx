import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Evaluation } from "#api/analysis_service";
import { MatchState } from "#api/match";
import { offline } from "../api/connection";
import { Board } from "../games/Board";
import { viewOf } from "../games/views";
import { t } from "../text/language";
import { describeEvaluation, describeLastMove, describeStatus, describeOutcome } from "../text/match";
import { gameName, gameText } from "../text/names";
import { announce } from "../ui/Announcer";
import { useTitle } from "../ui/Page";
import { Controls } from "./Controls";
import type { Snapshot } from "./feed";
import { Layout } from "./Layout";
import { Result } from "./Result";
import { Seats } from "./Seats";
import type { Sender } from "./sender";

interface Props {
  shown: Snapshot;
  sender: Sender;
  onReplay: () => void;
}

/** A match that is being played, or has just ended. */
export function LiveMatch({ shown, sender, onReplay }: Props): JSX.Element {
  const { match } = shown;
  const { game, position, moveCount } = match;
  const view = viewOf(game);
  const over = match.state === MatchState.OVER;
  const seated = match.yourSeats.length > 0;
  const status = over ? describeOutcome(match).headline : describeStatus(match);
  const waitsForYou = match.yourTurn && match.yourSeats.length < match.seats.length;
  useTitle(`${waitsForYou ? "● " : ""}${status} · ${gameName(game)}`);

  const lastMove = describeLastMove(match, match.lastMove);
  const spoken = [lastMove, over ? Object.values(describeOutcome(match)).join(". ") : match.seats.length > 1 && status];
  const announcement = spoken.filter(Boolean).join(" ");
  useEffect(() => announce(announcement), [announcement, moveCount]);

  const [lastHint, setHint] = useState<{ evaluation: Evaluation; notation?: string } | undefined>(undefined);
  const hint = !over && lastHint?.notation === position?.notation ? lastHint?.evaluation : undefined;
  const pending = sender.pending.value?.moveCount === moveCount ? sender.pending.value.move : undefined;
  // Between moves that were sent together it is nobody's turn, but a key that is typed ahead counts all the same.
  const mayMove = !offline.value && (view.allows ? seated && !over : match.yourTurn && !pending);

  // A player by keyboard starts on the board.
  const table = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (seated && !document.querySelector("dialog[open]"))
      table.current?.querySelector<HTMLElement>("[tabindex='0']")?.focus({ preventScroll: true });
  }, [seated]);
  // On a phone the result would be out of sight, and the controls that had the focus are gone.
  const result = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!seated || document.querySelector("dialog[open]")) return;
    result.current?.focus({ preventScroll: true });
    result.current?.scrollIntoView({ block: "nearest" });
  }, [seated, over]);

  return (
    <Layout
      match={match}
      table={
        <>
          <Seats match={match} time={shown.time} />
          <div ref={table}>
            {position && (
              <Board
                {...{ game, position, moveCount, pending }}
                lastMove={match.lastMove}
                hint={pending ? undefined : hint?.move}
                playable={seated && !over}
                onMove={mayMove ? (move) => sender.move(move) : undefined}
              />
            )}
          </div>
        </>
      }
    >
      {over ? (
        <div ref={result} tabIndex={-1}>
          <Result match={match} onReplay={moveCount > 0 ? onReplay : undefined} />
        </div>
      ) : (
        <div class={match.yourTurn ? "card status yours" : "card status"}>
          <strong>{status}</strong>
          <p class="muted last-move">{lastMove || (match.puzzle ? t().match.puzzleTask : seated && gameText(game).howToMove)}</p>
          <p role="status" class="hint">
            {hint?.move && t().match.hintText(view.nameMove(hint.move), describeEvaluation(game, hint))}
          </p>
          {!seated && <p class="muted small">{t().match.watching}</p>}
        </div>
      )}
      {seated && !over && (
        <Controls match={match} sender={sender} onHint={(evaluation, notation) => setHint({ evaluation, notation })} />
      )}
    </Layout>
  );
}
