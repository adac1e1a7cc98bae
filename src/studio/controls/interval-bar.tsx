import type { ReactElement } from "react";
import "./interval-bar.css";

/** A table cell that shows a share on a scale from never to always. */
export function IntervalCell({
  share,
  interval,
}: {
  share: number;
  interval?: readonly [number, number] | null;
}): ReactElement {
  return (
    <td className="interval-cell">
      <span className="interval" aria-hidden>
        {interval && (
          <span style={{ left: `${100 * interval[0]}%`, width: `${100 * (interval[1] - interval[0])}%` }} />
        )}
        <i style={{ left: `${100 * share}%` }} />
      </span>
    </td>
  );
}
