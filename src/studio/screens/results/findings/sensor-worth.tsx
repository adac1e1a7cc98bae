import type { ReactElement, ReactNode } from "react";
import { MINUTE_MS } from "../../../../engine/calendar";
import { catchesIn, falseAlarmsAWeek, isFall, missedOf } from "../../../../engine/experiments/trials/tally";
import type { Outcome } from "../../../../engine/monitoring/score";
import { INCIDENT_KINDS, INCIDENT_TRAITS } from "../../../../engine/simulation/scenario/incident";
import { formatDuration, listed } from "../../../../engine/text";
import { ColumnHeads } from "../../../controls/tables/column-heads";
import type { Bench } from "./bench-columns";
import { formatRate } from "./rate-text";

function Change({ by, format }: { by: number; format: (amount: number) => string }): ReactElement {
  return (
    <td className="numeric">
      {by === 0 ? (
        <span className="soft">–</span>
      ) : (
        <span data-worse={by > 0 || undefined}>{`${by > 0 ? "+" : "−"}${format(Math.abs(by))}`}</span>
      )}
    </td>
  );
}

export function SensorWorth({ fitted: { tallies, at } }: Bench): ReactNode {
  const kinds = INCIDENT_KINDS.filter((kind) => kind !== "dead-sensor");
  const rows = tallies[0].without.map(({ sensor }, without) => {
    const fewer = { ...at, without };
    const lost = (counts: (outcome: Outcome) => boolean) =>
      missedOf(catchesIn(tallies, fewer, counts)) - missedOf(catchesIn(tallies, at, counts));
    const [before, after] = [at, fewer].map((each) => catchesIn(tallies, each, isFall).delayMs?.median);
    return {
      sensor,
      missed: lost(({ kind }) => kind !== "dead-sensor"),
      kinds: kinds
        .filter((kind) => lost((outcome) => outcome.kind === kind) > 0)
        .map((kind) => INCIDENT_TRAITS[kind].label.toLowerCase()),
      laterMs: before && after && Math.abs(after - before) >= MINUTE_MS ? after - before : 0,
      falseAWeek: falseAlarmsAWeek(tallies, fewer).mean - falseAlarmsAWeek(tallies, at).mean,
    };
  });
  if (rows.length === 0) return null;
  return (
    <section className="card stack">
      <h3>What removing each sensor would lose</h3>
      <table className="table" aria-label="What removing each sensor would lose">
        <ColumnHeads names={["Without"]} numeric={["Missed", "Fall delay", "False a week"]} />
        <tbody>
          {rows
            .sort((a, b) => b.missed - a.missed || b.falseAWeek - a.falseAWeek)
            .map((row) => (
              <tr key={row.sensor}>
                <th scope="row">
                  <bdi>{row.sensor}</bdi>{" "}
                  {row.kinds.length > 0 && <span className="soft small">({listed(row.kinds)})</span>}
                </th>
                <Change by={row.missed} format={String} />
                <Change by={row.laterMs} format={formatDuration} />
                <Change by={row.falseAWeek} format={formatRate} />
              </tr>
            ))}
        </tbody>
      </table>
      <p className="soft small">
        The monitor learns afresh without the sensor, and meets the same incidents, dead sensors apart.
      </p>
    </section>
  );
}
