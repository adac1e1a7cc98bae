import { Check, X } from "lucide-react";
import type { ReactElement } from "react";
import type { DayValidation } from "../../../../engine/analysis/days/validation";
import { MINUTE_MS } from "../../../../engine/calendar";
import { formatDuration } from "../../../../engine/text";
import { ColumnHeads } from "../../../controls/tables/column-heads";

const MATCHES = { close: "Close", off: "Differs", far: "Far out" };
const SIDES = ["diary", "routine"] as const;

export function TotalsTable({ totals, days, isInferred }: DayValidation): ReactElement {
  const source = isInferred ? "inferred" : "in the diary";
  return (
    <section className="card stack" aria-label="An average day">
      <h3>An average day</h3>
      <table className="table">
        <ColumnHeads
          names={["Activity"]}
          numeric={[`Times ${source}`, "Times simulated", `In all, ${source}`, "In all, simulated", "Match"]}
        />
        <tbody>
          {totals
            .toSorted((a, b) => b.minutes.diary - a.minutes.diary)
            .map(({ activity, times, minutes, match }) => (
              <tr key={activity}>
                <th scope="row">{activity}</th>
                {SIDES.map((side) => (
                  <td key={side} className="numeric">
                    {times[side].toFixed(2)}
                  </td>
                ))}
                {SIDES.map((side) => (
                  <td key={side} className="numeric">
                    {minutes[side] > 0 ? formatDuration(minutes[side] * MINUTE_MS) : "–"}
                  </td>
                ))}
                <td className="numeric">
                  <span className="p-value" data-passes={match === "close"}>
                    {MATCHES[match]}
                    {match === "close" ? <Check size={14} aria-hidden /> : <X size={14} aria-hidden />}
                  </span>
                </td>
              </tr>
            ))}
        </tbody>
      </table>
      <p className="small soft">
        {isInferred ? "All the inferred days" : "The whole diary as it is written"}, spread over the{" "}
        {Number(days.covered.toFixed(1))} days covered, beside a year simulated in this home. Something that
        is written in pieces, such as a broken night, counts once for each. Close is within a tenth, plus what
        chance and the walk there can add.
      </p>
    </section>
  );
}
