import type { ReactElement } from "react";
import type { RecordedPeriod } from "../../../engine/analysis/days/measures";
import { clockText, DAY_MS, dayOf, MINUTE_MS } from "../../../engine/calendar";
import "./days.css";

const HOURS = [0, 3, 6, 9, 12, 15, 18, 21, 24];

export function HourScale(): ReactElement {
  return (
    <div className="day-row hour-scale" aria-hidden>
      <span />
      <div>
        {HOURS.map((hour) => (
          <span key={hour}>{hour === 24 ? "24:00" : clockText(60 * hour)}</span>
        ))}
      </div>
    </div>
  );
}

type Props = {
  label: string;
  days: RecordedPeriod[];
  nameOf: (day: number) => string;
  colourOf: (activity: string) => string;
  /** The other activities are faded. */
  lit?: string;
};

/** A row a day, from midnight to midnight. What interrupts is drawn over what it interrupted. */
export function Actogram({ label, days, nameOf, colourOf, lit }: Props): ReactElement {
  return (
    <div className="actogram" role="img" aria-label={label}>
      {days.map(({ fromMs, doings }) => {
        const midnightMs = dayOf(fromMs) * DAY_MS;
        return (
          <div key={fromMs} className="day-row">
            <span className="actogram-day">{nameOf(dayOf(fromMs))}</span>
            <svg className="day-track" viewBox="0 0 1440 1" preserveAspectRatio="none" aria-hidden>
              {[...doings.entries()].map(([index, { activity, startMs, endMs }]) => (
                <rect
                  key={index}
                  x={(startMs - midnightMs) / MINUTE_MS}
                  width={Math.max(3, (endMs - startMs) / MINUTE_MS)}
                  height={1}
                  fill={colourOf(activity)}
                  opacity={lit === undefined || lit === activity ? 1 : 0.22}
                >
                  <title>{`${activity}, ${clockText(startMs / MINUTE_MS)} to ${clockText(endMs / MINUTE_MS)}`}</title>
                </rect>
              ))}
            </svg>
          </div>
        );
      })}
    </div>
  );
}
