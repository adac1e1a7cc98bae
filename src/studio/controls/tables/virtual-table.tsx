import { type ReactElement, type ReactNode, useEffect, useRef, useState } from "react";
import { useSize } from "../hooks/use-size";
import "./virtual-table.css";

const ROW_PX = 30;
/** Browsers cannot scroll much further than this, so longer tables move several rows to a step. */
const TALLEST_PX = 8_000_000;

type Props = {
  label: string;
  count: number;
  /** A column with no width takes what is left. */
  columns: { key: string; heading: ReactNode; widthPx?: number; className?: string }[];
  headPx?: number;
  /** A row to bring into view. */
  opensAt?: number;
  /** The `tr` elements for rows `first` up to `end`. */
  children: (first: number, end: number) => ReactNode;
};

/** A table of any length that draws only the rows in view. It fills the height it is given. */
export function VirtualTable({ label, count, columns, headPx = 32, opensAt, children }: Props): ReactElement {
  const scroller = useRef<HTMLElement>(null);
  const heightPx = useSize(scroller).height;
  const [topPx, setTopPx] = useState(0);

  const inView = Math.max(1, Math.floor((heightPx - headPx) / ROW_PX));
  const hidden = Math.max(0, count - inView);
  const travelPx = Math.min(hidden * ROW_PX, TALLEST_PX);
  const first = travelPx === 0 ? 0 : Math.round(Math.min(1, topPx / travelPx) * hidden);
  useEffect(() => {
    if (opensAt === undefined || hidden === 0) return;
    scroller.current?.scrollTo({ top: ((opensAt - Math.floor(inView / 2)) * travelPx) / hidden });
  }, [opensAt, hidden, inView, travelPx]);
  const minWidth = columns.reduce((sum, column) => sum + (column.widthPx ?? 0), 0);
  return (
    <section
      ref={scroller}
      className="scrolls framed virtual-table"
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the arrow keys
      tabIndex={0}
      onScroll={(event) => setTopPx(event.currentTarget.scrollTop)}
    >
      <div style={{ height: heightPx + travelPx, minWidth }}>
        <div className="virtual-table-window" style={{ height: heightPx }}>
          <table className="table" aria-rowcount={count + 1}>
            <thead>
              <tr style={{ height: headPx }}>
                {columns.map(({ key, heading, widthPx, className }) => (
                  <th key={key} scope="col" className={className} style={{ width: widthPx }}>
                    {heading}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>{children(first, Math.min(count, first + inView + 1))}</tbody>
          </table>
        </div>
      </div>
    </section>
  );
}
