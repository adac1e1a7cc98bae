import type { CSSProperties, ReactElement } from "react";
import type { Span } from "../../engine/simulation/sensing/motion";

export type Bar = { fromMs: number; toMs: number; colour: string; label?: string; faint?: boolean };

const FINEST = 1 / 1500;

type Props = {
  bars: Bar[];
  fromMs: number;
  toMs: number;
  /** Narrower than this share of the strip, a bar is left out if the one before has already covered its place. */
  finest?: number;
};

/** Stretches of time between `fromMs` and `toMs`, in order. */
export function Bars({ bars, fromMs, toMs, finest = FINEST }: Props): ReactElement {
  const share = (ms: number) => (Math.min(ms, toMs) - fromMs) / Math.max(1, toMs - fromMs);
  const drawn: ReactElement[] = [];
  let covered = 0;
  for (const bar of bars) {
    const [left, right] = [Math.max(0, share(bar.fromMs)), share(bar.toMs)];
    if (right <= Math.max(left, covered)) continue;
    covered = Math.max(right, left + finest);
    const style = { left: `${left * 100}%`, width: `${(covered - left) * 100}%`, "--colour": bar.colour };
    drawn.push(
      <span key={drawn.length} style={style as CSSProperties} data-faint={bar.faint || undefined}>
        {right - left > 0.035 && bar.label}
      </span>,
    );
  }
  return (
    <div className="timeline-bars" aria-hidden>
      {drawn}
    </div>
  );
}

/** Plain stretches of one colour, as one shape, which costs far less to draw than an element for each. */
export function Marks({ spans, fromMs, toMs }: Span & { spans: Span[] }): ReactElement {
  const place = (ms: number) =>
    Math.round(Math.min(1, Math.max(0, (ms - fromMs) / (toMs - fromMs))) / FINEST);
  const outline = spans.map((span) => {
    const left = place(span.fromMs);
    return `M${left} 0H${Math.max(left + 1, place(span.toMs))}V1H${left}z`;
  });
  return (
    <div className="timeline-bars" aria-hidden>
      <svg viewBox={`0 0 ${1 / FINEST} 1`} preserveAspectRatio="none" role="presentation">
        <path d={outline.join("")} />
      </svg>
    </div>
  );
}
