import { memo, type ReactElement } from "react";
import type { Firings } from "../../../../engine/firings";
import type { Span } from "../../../../engine/log/sensors/spans";
import { countBelow } from "../../../../engine/stats/summary";

const STEPS = 1000;

/** The rows of the firings that reach into a span. */
export function rowsIn({ onMs, offMs }: Firings, { startMs, endMs }: Span): [first: number, after: number] {
  return [countBelow(offMs, startMs), countBelow(onMs, endMs)];
}

type Props = Span & { firings: readonly Firings[]; showsLength?: boolean };

/** A mark wherever any of some sensors fires. However many do, it is one path of a thousand steps at most. */
export const FiringTicks = memo(function FiringTicks({ firings, showsLength, ...span }: Props): ReactElement {
  const stepOf = (ms: number) => Math.floor((STEPS * (ms - span.startMs)) / (span.endMs - span.startMs));
  const isOn = new Uint8Array(STEPS + 1);
  for (const own of firings) {
    for (let [row, after] = rowsIn(own, span); row < after; row++) {
      const [from, to] = [stepOf(own.onMs[row]), stepOf((showsLength ? own.offMs : own.onMs)[row])];
      if (to >= 0) isOn.fill(1, Math.max(0, from), Math.min(STEPS, to + 1));
    }
  }
  let path = "";
  for (let step = isOn.indexOf(1); step >= 0; ) {
    const off = isOn.indexOf(0, step);
    path += `M${step} 0h${Math.max(1.3, off - step)}v1H${step}z`;
    step = isOn.indexOf(1, off);
  }
  return (
    <svg className="firing-ticks" viewBox={`0 0 ${STEPS} 1`} preserveAspectRatio="none" aria-hidden>
      <path d={path} />
    </svg>
  );
});
