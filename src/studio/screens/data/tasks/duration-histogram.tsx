import type { ReactElement } from "react";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../../../engine/calendar";
import { DURATION_EDGES_MS, type TaskSummary } from "../../../../engine/log/overview/task-summary";
import { counted, formatDuration } from "../../../../engine/text";
import { taskColour } from "../../../controls/task-colour";

const WIDTH = 280;
const HEIGHT = 24;
const TICKS = new Map([
  [1000, "1 s"],
  [10_000, "10 s"],
  [MINUTE_MS, "1 min"],
  [600_000, "10 min"],
  [HOUR_MS, "1 h"],
  [DAY_MS, "1 day"],
]);

/** The bars that any task uses. Every histogram shows these, so that they can be compared down the page. */
export function barsInUse(tasks: TaskSummary[]): number[] {
  const all = [...DURATION_EDGES_MS.keys(), DURATION_EDGES_MS.length];
  const used = all.filter((bar) => tasks.some((task) => task.histogram[bar] > 0));
  return used.length === 0 ? [] : all.slice(Math.max(0, used[0] - 1), used[used.length - 1] + 2);
}

function barName(bar: number, tickMs: number): string {
  const [from, to] = [DURATION_EDGES_MS[bar - 1], DURATION_EDGES_MS[bar]];
  if (bar === 0 || to <= tickMs) return `under ${formatDuration(to)}`;
  return bar === DURATION_EDGES_MS.length
    ? `${formatDuration(from)} or more`
    : `${formatDuration(from)} to ${formatDuration(to)}`;
}

type DurationHistogramProps = { task: TaskSummary; bars: number[]; tickMs: number };

export function DurationHistogram({ task, bars, tickMs }: DurationHistogramProps): ReactElement {
  const tallest = Math.max(...task.histogram);
  const step = WIDTH / bars.length;
  const label =
    tallest === 0 ? "No durations" : `Most often ${barName(task.histogram.indexOf(tallest), tickMs)}`;
  return (
    <svg className="tasks-histogram" width={WIDTH} height={HEIGHT} role="img" aria-label={label}>
      <line x2={WIDTH} y1={HEIGHT - 0.5} y2={HEIGHT - 0.5} stroke="var(--line)" />
      {bars.map((bar, place) => {
        const count = task.histogram[bar];
        const height = Math.max(1.5, (count / tallest) * HEIGHT);
        return (
          count > 0 && (
            <rect
              key={bar}
              x={place * step + 1}
              y={HEIGHT - height}
              width={step - 2}
              height={height}
              rx={1}
              fill={taskColour(task.name)}
            >
              <title>{`${counted(count, "step")}, ${barName(bar, tickMs)}`}</title>
            </rect>
          )
        );
      })}
    </svg>
  );
}

export function DurationAxis({ bars }: { bars: number[] }): ReactElement {
  return (
    <svg className="tasks-histogram" width={WIDTH} height={14} aria-hidden="true">
      {bars.slice(0, -1).map((bar, place) => (
        <text
          key={bar}
          x={((place + 1) * WIDTH) / bars.length}
          y={11}
          textAnchor="middle"
          fontSize={10}
          fill="currentColor"
        >
          {TICKS.get(DURATION_EDGES_MS[bar])}
        </text>
      ))}
    </svg>
  );
}
