import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Mistake } from "#api/analysis_service";
import { Permission, type Match } from "#api/match";
import { api } from "../api/clients";
import { Board } from "../games/Board";
import { Layout } from "../match/Layout";
import { Result } from "../match/Result";
import { Seats } from "../match/Seats";
import { openMatch } from "../match/start";
import { t } from "../text/language";
import { describeJudgement, describeLastMove, describeOutcome } from "../text/match";
import { gameName } from "../text/names";
import { Action, type Task } from "../ui/Action";
import { Icon } from "../ui/Icon";
import { usePageKeys } from "../ui/keys";
import { Failed } from "../ui/Loaded";
import { Card, useTitle } from "../ui/Page";
import { reveal } from "../ui/presses";
import { Review } from "./Review";
import { usePosition } from "./usePosition";
import { useReview } from "./useReview";
import "./replay.css";

/** A finished match, move by move. At each position it judges the move that came next, which is the one to retry. */
export function Replay({ match, focus }: { match: Match; focus: boolean }): JSX.Element {
  const { id: matchId, game, moveCount } = match;
  const words = t().replay;
  useTitle(`${describeOutcome(match).headline} · ${gameName(game)}`);
  const within = (to: number) => Math.min(moveCount, Math.max(0, to));
  const [number, setNumber] = useState(() => within(typeof history.state === "number" ? history.state : moveCount));
  const go = (to: number) => setNumber(within(to));
  // A reload or the back button comes back to this move. Safari allows only a few changes a second.
  useEffect(() => {
    const timer = setTimeout(() => history.replaceState(number, ""), 150);
    return () => clearTimeout(timer);
  }, [number]);
  const loaded = usePosition(match, number);
  const { position = match.position, lastMove, number: drawn = moveCount } = loaded.value ?? { lastMove: match.lastMove };
  // Of a finished match, only a contest that goes on withholds the retry, and the review with it.
  const withheld = !match.allowed.includes(Permission.RETRY);
  const review = useReview(match, !withheld);
  const next = review.value?.[drawn];

  const steps = [
    { name: "first", key: "Home", to: 0 },
    { name: "previous", key: "ArrowLeft", to: number - 1 },
    { name: "next", key: "ArrowRight", to: number + 1 },
    { name: "last", key: "End", to: moveCount },
  ] as const;
  const slider = useRef<HTMLInputElement>(null);
  usePageKeys(slider, ({ key }) => {
    const step = steps.find((one) => one.key === key);
    if (step) go(step.to);
    return step !== undefined;
  });

  // On a phone the review is far below the board, so each is brought into view when the other changes it.
  const board = useRef<HTMLDivElement>(null);
  const judgement = useRef<HTMLDivElement>(null);
  const reviewCard = useRef<HTMLDivElement>(null);
  const [picks, setPicks] = useState(0);
  const pick = (to: number) => {
    go(to);
    setPicks(picks + 1);
  };
  useLayoutEffect(() => {
    if (picks > 0) reveal(judgement.current, board.current);
  }, [picks]);
  useLayoutEffect(() => {
    if (!focus) return;
    slider.current?.focus({ preventScroll: true });
    reveal(reviewCard.current);
  }, [focus]);

  const retryHere: Task = (signal) =>
    openMatch((requestId, options) => api.learning.retryMatch({ matchId, moveNumber: number + 1, requestId }, options), signal);
  const table = (
    <>
      <Seats match={{ ...match, position, seatToMove: drawn < moveCount ? (position?.seatToMove ?? 0) : 0 }} />
      <div ref={board} class="replayed">
        {position && (
          <Board
            {...{ game, position, lastMove }}
            moveCount={drawn}
            hint={next?.mistake === Mistake.UNSPECIFIED ? undefined : next?.best?.move}
            playable={false}
          />
        )}
        {loaded.error !== undefined && <Failed error={loaded.error} reload={loaded.reload} />}
        <div class="stepper">
          <input
            ref={slider}
            type="range"
            min={0}
            max={moveCount}
            value={number}
            aria-label={words.slider}
            aria-valuetext={words.position(number, moveCount)}
            onInput={(event) => go(event.currentTarget.valueAsNumber)}
          />
          {steps.map(({ name, to }) => (
            <button class="plain" aria-label={words.steps[name]} onClick={() => go(to)}>
              <Icon name={name} />
            </button>
          ))}
        </div>
      </div>
    </>
  );
  return (
    <Layout match={match} table={table}>
      <div ref={judgement}>
        {number === moveCount ? (
          <Result match={match} />
        ) : (
          <Card title={words.position(number, moveCount)} class="step">
            <div role="status">
              <p class="muted small">{describeLastMove(match, lastMove)}</p>
              {next && <p>{describeJudgement(match, next)}</p>}
            </div>
            {!withheld && (
              <Action class="primary" task={retryHere}>
                {words.retry}
              </Action>
            )}
          </Card>
        )}
      </div>
      <div ref={reviewCard}>
        {withheld ? (
          <Card title={words.review}>
            <p class="muted">{words.afterContest}</p>
          </Card>
        ) : (
          <Review match={match} review={review} number={number} go={go} pick={pick} />
        )}
      </div>
    </Layout>
  );
}
