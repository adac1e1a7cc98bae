import { memo, type ReactElement } from "react";
import type { Period } from "../../../engine/simulation/sensing/motion";

export type Bar = Period & { colour: string; label?: string; faint?: boolean };

/** The width of a strip's view box. One unit, called a place here, is about a pixel. */
const PLACES = 1200;
const FEWEST_PLACES_LABELLED = 42;

type Props = Period & {
  /** In order. */
  bars: Bar[];
  /** In full colour and with no gaps, for a strip too thin to show a tint. */
  isSolid?: boolean;
  /** Measured in places along the strip. A bar is left out if those before have already covered it. */
  narrowest?: number;
};

/** Stretches of time, as one shape for each colour, which costs far less to draw than an element for each. */
export const Bars = memo(function Bars({ bars, fromMs, toMs, isSolid, narrowest = 1 }: Props): ReactElement {
  const place = (ms: number) => (PLACES * (Math.min(ms, toMs) - fromMs)) / Math.max(1, toMs - fromMs);
  const percent = (places: number) => `${(100 * places) / PLACES}%`;
  const shapes = new Map<string, Bar & { path: string }>();
  const labels: ReactElement[] = [];
  let covered = 0;
  for (const bar of bars) {
    const [left, right] = [Math.max(0, place(bar.fromMs)), place(bar.toMs)];
    if (right <= Math.max(left, covered)) continue;
    covered = Math.max(right, left + narrowest);
    const width = Math.max(1, covered - left - (isSolid ? 0 : 1));
    const key = `${bar.colour} ${bar.faint}`;
    const shape = shapes.get(key) ?? { ...bar, path: "" };
    shape.path += `M${left.toFixed(1)} 1h${width.toFixed(1)}`;
    shapes.set(key, shape);
    if (bar.label && !isSolid && width > FEWEST_PLACES_LABELLED)
      labels.push(
        <span key={labels.length} style={{ left: percent(left), width: percent(width) }}>
          {bar.label}
        </span>,
      );
  }
  return (
    <div className="timeline-bars" data-solid={isSolid} aria-hidden>
      <svg viewBox={`0 0 ${PLACES} 1`} preserveAspectRatio="none" role="presentation">
        {[...shapes.values()].map(({ colour, faint, path }, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: to restyle a shape costs less than to move it
          <path key={index} d={path} style={{ stroke: colour }} data-faint={faint} />
        ))}
      </svg>
      {labels}
    </div>
  );
});
