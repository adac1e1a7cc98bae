import type { ReactElement } from "react";
import "./interval-bar.css";

type Props = { share: number; interval?: readonly [number, number] | null };

/** A share on a scale from never to always. */
export function IntervalBar({ share, interval }: Props): ReactElement {
  return (
    <span className="interval" aria-hidden>
      {interval && (
        <span style={{ left: `${100 * interval[0]}%`, width: `${100 * (interval[1] - interval[0])}%` }} />
      )}
      <i style={{ left: `${100 * share}%` }} />
    </span>
  );
}

export function IntervalCell(props: Props): ReactElement {
  return (
    <td className="interval-cell">
      <IntervalBar {...props} />
    </td>
  );
}
