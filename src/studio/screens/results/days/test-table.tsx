import type { ReactElement } from "react";
import type { KsRow } from "../../../../engine/analysis/days/measures";
import { formatCount } from "../../../../engine/text";
import { ColumnHeads } from "../../../controls/tables/column-heads";
import { PValue } from "./p-value";

export function TestTable({ rows }: { rows: KsRow[] }): ReactElement {
  return (
    <section className="card stack" aria-label="Each activity on the test days">
      <h3>Each activity on the test days</h3>
      {rows.length === 0 ? (
        <p className="soft">
          No activity happens ten times on the test days, so none can be tested. Keep the diary for longer.
        </p>
      ) : (
        <table className="table">
          <ColumnHeads
            names={["Activity"]}
            numeric={["Times seen", "Start times match (p)", "Durations match (p)"]}
          />
          <tbody>
            {rows.map(({ activity, count, start, duration }) => (
              <tr key={activity}>
                <th scope="row">{activity}</th>
                <td className="numeric">{formatCount(count)}</td>
                <td className="numeric">
                  <PValue p={start.p} />
                </td>
                <td className="numeric">
                  <PValue p={duration.p} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <p className="small soft">
        A cross means that real and simulated differ by more than chance. Even a perfect model earns one in
        twenty.
      </p>
    </section>
  );
}
