import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Mistake, type ReviewMatchResponse } from "#api/analysis_service";
import type { Match } from "#api/match";
import type { Loaded } from "../api/useLoad";
import { viewOf } from "../games/views";
import { t } from "../text/language";
import { describeMistake, markOf } from "../text/match";
import { seatName } from "../text/names";
import { Chart } from "../ui/Chart";
import { WhenLoaded } from "../ui/Loaded";
import { Card } from "../ui/Page";

interface Props {
  match: Match;
  review: Loaded<ReviewMatchResponse[]>;
  /** How many moves the replay shows. */
  number: number;
  go: (number: number) => void;
  /** Goes to a move, and brings it into view. */
  pick: (number: number) => void;
}

/** How many mistakes are listed at first, and marked on the chart. */
const listLength = 8;
/** How many of the worst are listed with their reason. */
const explainedCount = 3;

/** The evaluation through a match, and its mistakes. */
export function Review({ match, review, number, go, pick }: Props): JSX.Element {
  const words = t().replay;
  const [length, setLength] = useState(listLength);
  const moves = review.value ?? [];
  const mistakes = moves.filter(({ mistake }) => mistake !== Mistake.UNSPECIFIED);
  const worst = mistakes.toSorted((a, b) => b.mistake - a.mistake || costOf(b) - costOf(a));
  const listed = worst.slice(0, length).sort((a, b) => a.number - b.number);
  const complete = moves.length === match.moveCount;
  const { nameMove } = viewOf(match.game);
  return (
    <Card title={words.review} class="review">
      <WhenLoaded data={review}>
        {() => (
          <>
            <EvaluationChart {...{ match, moves, number, go, pick }} marked={worst.slice(0, listLength)} />
            <p class="muted small" role="status">
              {complete ? words.mistakes(mistakes.length) : words.thinking}
            </p>
            {listed.length > 0 && (
              <ul class="mistakes">
                {listed.map((move) => (
                  <li key={move.number}>
                    <button class="plain" aria-current={move.number === number + 1} onClick={() => pick(move.number - 1)}>
                      <span class="muted">{move.number}.</span>
                      <span class="mover">{seatName(match, move.seat)}</span>
                      {move.played?.move && nameMove(move.played.move)}
                      <b>{markOf(move)}</b>
                    </button>
                    {worst.indexOf(move) < explainedCount && move.played?.drawback && (
                      <p class="muted small">{describeMistake(match, move)}</p>
                    )}
                  </li>
                ))}
              </ul>
            )}
            {mistakes.length > length && <button onClick={() => setLength(length * 4)}>{t().common.more}</button>}
          </>
        )}
      </WhenLoaded>
    </Card>
  );
}

function costOf({ best, played }: ReviewMatchResponse): number {
  return (best?.value ?? 0) - (played?.value ?? 0);
}

function EvaluationChart({
  match,
  moves,
  marked,
  number,
  go,
  pick,
}: Omit<Props, "review"> & Record<"moves" | "marked", ReviewMatchResponse[]>) {
  const side = match.yourSeats[0] ?? 1;
  const forSide = (seat: number, value = 0) => (seat === side ? value : -value);
  const values = [
    forSide(moves[0]?.seat ?? side, moves[0]?.best?.value),
    ...moves.map(({ seat, played }) => forSide(seat, played?.value)),
  ];
  const high = values.reduce((most, value) => Math.max(most, Math.abs(value)), 1);
  const solo = match.seats.length === 1;
  const words = t().replay;
  return (
    <Chart
      label={words.chart(seatName(match, side))}
      values={values}
      count={match.moveCount + 1}
      low={solo ? 0 : -high}
      high={high}
      base={0}
      highLabel={solo ? words.safe : words.ahead(seatName(match, side))}
      lowLabel={solo ? words.lost : words.ahead(seatName(match, 3 - side))}
      cursor={number}
      marks={marked.map((move) => ({ index: move.number - 1, text: markOf(move) }))}
      onDrag={go}
      onPick={pick}
    />
  );
}
