import type { JSX } from "preact";
import "./chart.css";

interface Props {
  /** What the chart shows, for those who cannot see it. */
  label: string;
  values: number[];
  /** How many values there will be, if more are to come. */
  count?: number;
  low: number;
  high: number;
  /** The value from which the area is filled. */
  base: number;
  lowLabel: string;
  highLabel: string;
  cursor?: number;
  marks?: { index: number; text: string }[];
  onDrag?: (index: number) => void;
  onPick?: (index: number) => void;
}

const mostPoints = 400;

/** A line over evenly spaced values. */
export function Chart({ label, values, count = values.length, low, high, base, ...props }: Props): JSX.Element {
  const span = Math.max(1, count - 1);
  const x = (index: number) => (100 * index) / span;
  const y = (value = base) => 92 - (84 * (value - low)) / (high - low || 1);
  const step = Math.ceil(count / mostPoints);
  const line = values.flatMap((value, i) => (i % step === 0 || i === values.length - 1 ? `${x(i)},${y(value)}` : [])).join(" ");
  const indexAt = (event: MouseEvent & { currentTarget: HTMLElement }) => {
    const box = event.currentTarget.getBoundingClientRect();
    return Math.round(span * Math.min(1, Math.max(0, (event.clientX - box.left) / box.width)));
  };
  return (
    <div class="chart" role="img" aria-label={label}>
      <span>{props.highLabel}</span>
      <div
        class="plot"
        onClick={(event) => props.onPick?.(indexAt(event))}
        onPointerMove={(event) => event.buttons && props.onDrag?.(indexAt(event))}
      >
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <polygon points={`0,${y(base)} ${line} ${x(Math.max(0, values.length - 1))},${y(base)}`} />
          <path class="axis" d={`M0 ${y(base)}H100`} />
          <polyline points={line} />
          {props.cursor !== undefined && <path class="cursor" d={`M${x(props.cursor)} 0V100`} />}
        </svg>
        {props.marks?.map(({ index, text }) => (
          <b key={index} style={{ left: `${x(index)}%`, top: `${y(values[index])}%` }}>
            {text}
          </b>
        ))}
      </div>
      <span>{props.lowLabel}</span>
    </div>
  );
}
