import { TriangleAlert } from "lucide-react";
import type { ReactElement } from "react";
import type { Calibration } from "../../../../engine/monitoring/calibrate";
import { agrees } from "../../../../engine/monitoring/calibration-words";
import { counted } from "../../../../engine/text";
import { ColumnHeads } from "../../../controls/tables/column-heads";
import { formatRate } from "../findings/rate-text";

export function CalibrationCard({
  calibration: { sensors, days, played },
}: {
  calibration: Calibration;
}): ReactElement {
  const agreeing = (side: "before" | "after") =>
    sensors.filter((each) => agrees(each.real, each[side])).length;
  const changed = sensors.filter(({ changes }) => changes.length > 0).length;
  return (
    <section className="card stack" aria-label="Calibration">
      <div>
        <h3>
          {agreeing("after")} of {counted(sensors.length, "sensor")} fire within a factor of two of the log
          {agreeing("before") !== agreeing("after") && ` (${agreeing("before")} before)`}
        </h3>
        <p className="small soft">
          {changed > 0
            ? `The settings of ${counted(changed, "sensor")} were changed on Site, and Undo takes them all back.`
            : "No setting was changed."}{" "}
          Settings come from {counted(Math.round(days.fitted), "day")}, taken two at a time, and are tested on
          the {Math.round(days.heldOut)} between. {played} The figures are firings a day.
        </p>
      </div>
      <table className="table">
        <ColumnHeads names={["Sensor", "What changed"]} numeric={["Real, held out", "Before", "After"]} />
        <tbody>
          {sensors.map(({ sensor, changes, unmended, real, before, after }) => (
            <tr key={sensor.id}>
              <th scope="row">
                <bdi>{sensor.name}</bdi>
              </th>
              <td>
                {changes.join(" ") || (!unmended && <span className="soft">Nothing</span>)}
                {unmended && (
                  <p>
                    <TriangleAlert size={14} aria-hidden className="alarm-disagrees" /> Not mended. {unmended}
                  </p>
                )}
              </td>
              {Object.entries({ real, before, after }).map(([side, rate]) => (
                <td key={side} className="numeric">
                  {formatRate(rate)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
