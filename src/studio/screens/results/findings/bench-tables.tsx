import type { ReactElement, ReactNode } from "react";
import { MINUTE_MS } from "../../../../engine/calendar";
import type { Catches } from "../../../../engine/experiments/trials/tally";
import { catchesIn, falseAlarmsAWeek, isFall, outcomesIn } from "../../../../engine/experiments/trials/tally";
import { TRIAL_WEEKS } from "../../../../engine/experiments/trials/trials";
import type { Outcome } from "../../../../engine/monitoring/score";
import { INCIDENT_KINDS, INCIDENT_TRAITS } from "../../../../engine/simulation/scenario/incident";
import { counted, formatDuration, formatShare, listed } from "../../../../engine/text";
import { ColumnHeads } from "../../../controls/tables/column-heads";
import type { Bench, Column } from "./bench-columns";
import { haveOneMonitor } from "./bench-columns";
import { formatInterval, formatRate } from "./rate-text";

function Figure({ value, beside }: { value: ReactNode; beside?: string }): ReactElement {
  return (
    <td>
      {value} {beside && <span className="soft small">({beside})</span>}
    </td>
  );
}

export function Headline({ fitted: { name, tallies, at } }: Bench): ReactElement {
  const { fallDeadlineMs } = at;
  const falls = catchesIn(tallies, at, isFall);
  const { incidents, caught } = falls.incidents > 0 ? falls : catchesIn(tallies, at);
  const noticed =
    falls.incidents > 0
      ? `${caught} of ${counted(incidents, "fall")} within ${formatDuration(fallDeadlineMs)}${falls.delayMs ? `${caught < incidents / 2 ? ": its alarms typically came" : ", typically"} after ${formatDuration(falls.delayMs.median)}` : ""}`
      : `${caught} of ${counted(incidents, "incident")}`;
  return (
    <p className="alarm-headline grow">
      With “{name}”, the monitor noticed {noticed}. It raised {formatRate(falseAlarmsAWeek(tallies, at).mean)}{" "}
      false alarms a week over {counted(tallies.length * TRIAL_WEEKS, "ordinary week")}.
    </p>
  );
}

function CatchCells({ catches: { incidents, caught, share, delayMs } }: { catches: Catches }): ReactElement {
  if (incidents === 0) return <td colSpan={2}>Cannot happen</td>;
  return (
    <>
      <Figure value={`${caught} of ${incidents}`} beside={formatInterval(share, formatShare)} />
      <Figure
        value={delayMs ? formatDuration(delayMs.median) : "–"}
        beside={delayMs && formatInterval(delayMs, formatDuration)}
      />
    </>
  );
}

export function LayoutTable({ columns, fitted }: Bench): ReactElement {
  const isShared = haveOneMonitor(columns);
  const layouts = columns.map((column) => ({
    ...column,
    falseAWeek: falseAlarmsAWeek(column.tallies, column.at),
  }));
  const ofKind = ({ tallies, at }: Column, kind: string) =>
    catchesIn(tallies, at, (outcome) => outcome.kind === kind);
  return (
    <section className="card stack">
      <h3>The layouts side by side{isShared && `, at sensitivity ${fitted.at.sensitivity}`}</h3>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <div className="alarm-wide" tabIndex={0}>
        <table className="table" aria-label="The layouts side by side">
          <thead>
            <tr>
              <th rowSpan={2}>Incident</th>
              {layouts.map(({ id, name, at }) => (
                <th key={id} colSpan={2} className="alarm-layout">
                  {name}
                  {!isShared && (
                    <div className="soft small">
                      Sensitivity {at.sensitivity}, falls within {formatDuration(at.fallDeadlineMs)}
                    </div>
                  )}
                </th>
              ))}
            </tr>
            <tr>
              {layouts.flatMap(({ id }) =>
                ["Caught", "Median delay"].map((heading) => <th key={`${id} ${heading}`}>{heading}</th>),
              )}
            </tr>
          </thead>
          <tbody>
            {INCIDENT_KINDS.filter((kind) => layouts.some((each) => ofKind(each, kind).incidents > 0)).map(
              (kind) => (
                <tr key={kind}>
                  <th scope="row">{INCIDENT_TRAITS[kind].label}</th>
                  {layouts.map((column) => (
                    <CatchCells key={column.id} catches={ofKind(column, kind)} />
                  ))}
                </tr>
              ),
            )}
            <tr>
              <th scope="row">False alarms a week</th>
              {layouts.map(({ id, falseAWeek }) => (
                <td key={id} colSpan={2}>
                  {formatRate(falseAWeek.mean)}{" "}
                  <span className="soft small">({formatInterval(falseAWeek, formatRate)})</span>
                </td>
              ))}
            </tr>
          </tbody>
        </table>
      </div>
    </section>
  );
}

export function FallsByRoom({ columns: layouts, fitted }: Bench): ReactNode {
  const falls = fitted.tallies.flatMap((tally) => outcomesIn(tally, fitted.at)).filter(isFall);
  const rooms = [...new Set(falls.map(({ where }) => where))].sort();
  if (rooms.length === 0) return null;
  return (
    <section className="card stack">
      <h3>Missed falls, by room</h3>
      <table className="table" aria-label="Missed falls, by room">
        <ColumnHeads names={["Room", ...layouts.map(({ name }) => name)]} />
        <tbody>
          {rooms.map((room) => (
            <tr key={room}>
              <th scope="row">{room}</th>
              {layouts.map(({ id, tallies, at }) => {
                const { incidents, caught, delayMs } = catchesIn(
                  tallies,
                  at,
                  (outcome) => isFall(outcome) && outcome.where === room,
                );
                const missed = (
                  <span
                    data-worse={caught < incidents || undefined}
                  >{`${incidents - caught} of ${incidents}`}</span>
                );
                return (
                  <Figure
                    key={id}
                    value={missed}
                    beside={delayMs && `typically noticed after ${formatDuration(delayMs.median)}`}
                  />
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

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
      catchesIn(tallies, at, counts).caught - catchesIn(tallies, fewer, counts).caught;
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
