import { equals } from "@bufbuild/protobuf";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { MoveSchema, type Move } from "#api/position";
import { api } from "../api/clients";
import { stored } from "../api/stored";
import { useLoad } from "../api/useLoad";
import { Board } from "../games/Board";
import { viewOf } from "../games/views";
import { t } from "../text/language";
import { gameText } from "../text/names";
import { showDialog } from "../ui/Dialog";
import { WhenLoaded } from "../ui/Loaded";
import { Rules } from "./Rules";
import "./lesson.css";

const learnt = stored("learnt");

export function isLearnt(game: string): boolean {
  return learnt.value.split(" ").includes(game);
}

function markLearnt(game: string): void {
  if (!isLearnt(game)) learnt.value = `${learnt.value} ${game}`.trim();
}

/** Shows a game's lesson. It resolves to false if the dialog is closed, and to true if the lesson is finished or skipped. */
export function showLesson(game: string): Promise<boolean> {
  return showDialog(t().lesson.title(gameText(game).name), (done) => <Lesson game={game} onEnd={done} />);
}

/** Shows a game's lesson on the first visit to it, and resolves to whether to go on. */
export async function ensureLearnt(game: string): Promise<boolean> {
  return isLearnt(game) || showLesson(game);
}

export function Lesson({ game, onEnd }: { game: string; onEnd?: () => void }): JSX.Element {
  const end = () => {
    markLearnt(game);
    onEnd?.();
  };
  return viewOf(game).lesson.length > 0 ? <GuidedMoves game={game} onEnd={end} /> : <Rules game={game} onEnd={end} />;
}

/** The server makes the moves, but in no match, so they need no name. */
function GuidedMoves({ game, onEnd }: { game: string; onEnd: () => void }) {
  const steps = viewOf(game).lesson;
  const loaded = useLoad(game, (options) => {
    const apply = (position: string, moves: Move[]) =>
      api.rules.applyMoves({ game, position, moves, seed: 1n, includePreviews: true }, options);
    return Promise.all(steps.map(({ position, move }) => Promise.all([apply(position, []), apply(position, [move])])));
  });
  const [{ index, stage }, setProgress] = useState<{ index: number; stage: "ask" | "wrong" | "made" }>({
    index: 0,
    stage: "ask",
  });
  const made = stage === "made";
  const words = t().lesson;
  const sentences = gameText(game).lesson ?? [];
  const [task, result] = sentences[index] ?? [];
  const move = steps[index]?.move;

  // The keyboard goes from the board to the button and back, with no Tab.
  const element = useRef<HTMLDivElement>(null);
  const ready = loaded.value !== undefined;
  useEffect(() => {
    if (index === 0 && !made && !element.current?.closest("dialog")) return;
    const target = element.current?.querySelector<HTMLElement>(made ? ".primary" : "[tabindex='0']");
    (target ?? element.current)?.focus({ preventScroll: true });
  }, [index, made, ready]);

  const isLast = index === steps.length - 1;
  const next = isLast ? onEnd : () => setProgress({ index: index + 1, stage: "ask" });
  const onMove = (given: Move) => setProgress({ index, stage: move && equals(MoveSchema, given, move) ? "made" : "wrong" });
  return (
    <div class="lesson guided" data-game={game} ref={element} tabIndex={-1}>
      <div class="instruction">
        <p role="status">{made ? result : task}</p>
        {sentences.flat().map((sentence) => (
          <p data-room={sentence} />
        ))}
      </div>
      <WhenLoaded data={loaded}>
        {(replies) => {
          const { position, lastMove } = replies[index]?.[+made] ?? {};
          const props = made ? {} : { hint: move, onMove };
          return (
            position && (
              <Board key={index} game={game} position={position} lastMove={lastMove} moveCount={+made} playable {...props} />
            )
          );
        }}
      </WhenLoaded>
      <div class="steps">
        <button class="plain" onClick={onEnd}>
          {words.skip}
        </button>
        <p role="status" class="muted small">
          {stage === "wrong" ? <b>{words.wrong}</b> : words.step(index + 1, steps.length)}
        </p>
        <button class="primary" aria-disabled={!made} onClick={() => made && next()}>
          {isLast ? words.done : words.next}
        </button>
      </div>
    </div>
  );
}
