import type { CSSProperties, ReactElement } from "react";

export type Bar = { fromMs: number; toMs: number; colour: string; label?: string; faint?: boolean };

/** Narrower than this share of the strip, a bar is left out if the one before has already covered its place. */
const FINEST = 1 / 1500;

/** Stretches of time between `fromMs` and `toMs`, in order. */
export function Bars({ bars, fromMs, toMs }: { bars: Bar[]; fromMs: number; toMs: number }): ReactElement {
  const share = (ms: number) => (Math.min(ms, toMs) - fromMs) / Math.max(1, toMs - fromMs);
  const drawn: ReactElement[] = [];
  let covered = 0;
  for (const bar of bars) {
    const [left, right] = [Math.max(0, share(bar.fromMs)), share(bar.toMs)];
    if (right <= Math.max(left, covered)) continue;
    covered = Math.max(right, left + FINEST);
    const style = { left: `${left * 100}%`, width: `${(covered - left) * 100}%`, "--colour": bar.colour };
    drawn.push(
      <span key={left} style={style as CSSProperties} data-faint={bar.faint || undefined}>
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
