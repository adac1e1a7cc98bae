import { Undo2 } from "lucide-react";
import type { ReactElement } from "react";
import { ACTIVITIES, type Bout, type Correction } from "../../../../engine/log/sensing";
import type { Sensed } from "../../../../engine/log/sensors/sensed";
import { lengthOf } from "../../../../engine/log/sensors/spans";
import { sum } from "../../../../engine/stats/summary";
import { counted, formatDuration } from "../../../../engine/text";
import { IconButton } from "../../../controls/button";
import { Notice } from "../../../controls/notice";
import { ColumnHeads } from "../../../controls/tables/column-heads";
import { taskColour } from "../../../controls/task-colour";
import { editSensing } from "../../../state/log/edit-sensing";
import { boutText } from "./bout-words";

function correctionText({ was, now }: Correction): string {
  if (!was || !now) return now ? `Added ${boutText(now)}` : was ? `Removed ${boutText(was)}` : "";
  return was.activity === now.activity ? `Moved ${boutText(now)}` : `${was.activity} became ${boutText(now)}`;
}

type Props = { sensed: Sensed; bouts: Bout[]; corrections: Correction[] };

/** The key to the colours, what is in doubt, and the corrections so far. */
export function DayTotals({ sensed, bouts, corrections }: Props): ReactElement {
  const { gaps, doubts } = sensed;
  const days = Math.max(1, sensed.days);
  const rows = ACTIVITIES.map((activity) => ({
    activity,
    own: bouts.filter((bout) => bout.activity === activity),
  }));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a panel that scrolls must be reachable by keyboard
    <section className="card stack scrolls sensed-totals" aria-label="An inferred day" tabIndex={0}>
      {doubts.length > 0 && (
        <Notice tone="warning">
          <div className="stack small">
            {doubts.map((doubt) => (
              <p key={doubt}>{doubt}</p>
            ))}
          </div>
        </Notice>
      )}
      <table className="table">
        <ColumnHeads names={["An average day"]} numeric={["Times", "In all"]} />
        <tbody>
          {rows
            .filter(({ own }) => own.length > 0)
            .map(({ activity, own }) => (
              <tr key={activity}>
                <th scope="row">
                  <span className="swatch" style={{ background: taskColour(activity) }} /> {activity}
                </th>
                <td className="numeric">{(own.length / days).toFixed(1)}</td>
                <td className="numeric">{formatDuration(sum(own.map(lengthOf)) / days)}</td>
              </tr>
            ))}
        </tbody>
      </table>
      {gaps.length > 0 && (
        <p className="small soft">
          Nothing was recorded for {formatDuration(sum(gaps.map(lengthOf)))}, in {counted(gaps.length, "gap")}
          . That time is hatched, and is not counted.
        </p>
      )}
      {corrections.length > 0 && (
        <>
          <h3>Your corrections</h3>
          <ul className="plain-list small">
            {[...corrections.entries()].toReversed().map(([index, correction]) => (
              <li key={index} className="row">
                <span className="grow">{correctionText(correction)}</span>
                <IconButton
                  size="small"
                  icon={Undo2}
                  label={`Take back: ${correctionText(correction)}`}
                  onPress={() =>
                    editSensing("Take back a correction", () => ({
                      corrections: corrections.toSpliced(index, 1),
                    }))
                  }
                />
              </li>
            ))}
          </ul>
        </>
      )}
    </section>
  );
}
