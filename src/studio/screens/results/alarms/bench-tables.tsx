import type { ReactElement, ReactNode } from "react";
import type { Catches } from "../../../../engine/analysis/alarms/measures";
import type { Outcome } from "../../../../engine/analysis/alarms/score";
import { TRIAL_WEEKS } from "../../../../engine/analysis/alarms/trials";
import { INCIDENT_KINDS, INCIDENT_TRAITS } from "../../../../engine/simulation/incidents/incident";
import { counted, formatDuration, formatShare, listed } from "../../../../engine/text";
import { type Figures, figuresOf, isFall, type Shown } from "./bench-figures";
import { formatInterval, formatRate } from "./figures";

function allFigures({
  report,
  sensitivity,
  fallDeadlineMs,
}: Shown): (Figures & { id: string; name: string })[] {
  return report.layouts.map(({ layout: { id, name }, tallies }) => ({
    id,
    name,
    ...figuresOf(tallies[sensitivity - 1], fallDeadlineMs),
  }));
}

function Figure({ value, beside }: { value: ReactNode; beside?: string }): ReactElement {
  return (
    <td>
      {value} {beside && <span className="soft small">({beside})</span>}
    </td>
  );
}

export function Headline({ report, result, sensitivity, fallDeadlineMs }: Shown): ReactElement {
  const { catches, falseAWeek } = figuresOf(result.tallies[sensitivity - 1], fallDeadlineMs);
  const falls = catches(isFall);
  const { incidents, caught } = falls.incidents > 0 ? falls : catches();
  const noticed =
    falls.incidents > 0
      ? `${caught} of ${counted(incidents, "fall")} within ${formatDuration(fallDeadlineMs)}${falls.delayMs ? `${caught < incidents / 2 ? ": its alarms typically came" : ", typically"} after ${formatDuration(falls.delayMs.value)}` : ""}`
      : `${caught} of ${counted(incidents, "incident")}`;
  return (
    <p className="alarm-headline">
      With “{result.layout.name}”, the monitor noticed {noticed}. It raised {formatRate(falseAWeek.value)}{" "}
      false alarms a week over {counted(report.runs * TRIAL_WEEKS, "ordinary week")}.
    </p>
  );
}

function CatchCells({ catches: { incidents, caught, share, delayMs } }: { catches: Catches }): ReactElement {
  return (
    <>
      <Figure value={`${caught} of ${incidents}`} beside={formatInterval(share, formatShare)} />
      <Figure
        value={delayMs ? formatDuration(delayMs.value) : "–"}
        beside={delayMs && formatInterval(delayMs, formatDuration)}
      />
    </>
  );
}

export function LayoutTable(shown: Shown): ReactElement {
  const layouts = allFigures(shown);
  const ofKind = (figures: Figures, kind: string) => figures.catches((outcome) => outcome.kind === kind);
  return (
    <section className="card stack">
      <h3>The layouts side by side, at sensitivity {shown.sensitivity}</h3>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <div className="alarm-wide" tabIndex={0}>
        <table className="table" aria-label="The layouts side by side">
          <thead>
            <tr>
              <th rowSpan={2}>Incident</th>
              {layouts.map(({ id, name }) => (
                <th key={id} colSpan={2} className="alarm-layout">
                  {name}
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
            {INCIDENT_KINDS.filter((kind) => ofKind(layouts[0], kind).incidents > 0).map((kind) => (
              <tr key={kind}>
                <th scope="row">{INCIDENT_TRAITS[kind].label}</th>
                {layouts.map((figures) => (
                  <CatchCells key={figures.id} catches={ofKind(figures, kind)} />
                ))}
              </tr>
            ))}
            <tr>
              <th scope="row">False alarms a week</th>
              {layouts.map(({ id, falseAWeek }) => (
                <td key={id} colSpan={2}>
                  {formatRate(falseAWeek.value)}{" "}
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

export function FallsByRoom(shown: Shown): ReactNode {
  const layouts = allFigures(shown);
  const rooms = [
    ...new Set(shown.result.tallies[0].outcomes.filter(isFall).map(({ where }) => where)),
  ].sort();
  if (rooms.length === 0) return null;
  return (
    <section className="card stack">
      <h3>Missed falls, by room</h3>
      <table className="table" aria-label="Missed falls, by room">
        <thead>
          <tr>
            <th>Room</th>
            {layouts.map(({ id, name }) => (
              <th key={id}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rooms.map((room) => (
            <tr key={room}>
              <th scope="row">{room}</th>
              {layouts.map(({ id, catches }) => {
                const { incidents, caught, delayMs } = catches(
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
                    beside={delayMs && `typically noticed after ${formatDuration(delayMs.value)}`}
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

export function SensorWorth({
  result: { layout, tallies, without },
  sensitivity,
  fallDeadlineMs,
}: Shown): ReactElement {
  const whole = figuresOf(tallies[sensitivity - 1], fallDeadlineMs);
  const kinds = INCIDENT_KINDS.filter((kind) => kind !== "dead-sensor");
  const rows = layout.sensors.map((sensor, index) => {
    const fewer = figuresOf(without[index][sensitivity - 1], fallDeadlineMs);
    const lost = (counts: (outcome: Outcome) => boolean) =>
      whole.catches(counts).caught - fewer.catches(counts).caught;
    const [before, after] = [whole, fewer].map(({ catches }) => catches(isFall).delayMs?.value);
    return {
      sensor,
      missed: lost(({ kind }) => kind !== "dead-sensor"),
      kinds: kinds
        .filter((kind) => lost((outcome) => outcome.kind === kind) > 0)
        .map((kind) => INCIDENT_TRAITS[kind].label.toLowerCase()),
      laterMs: before && after && Math.abs(after - before) >= 60_000 ? after - before : 0,
      falseAWeek: fewer.falseAWeek.value - whole.falseAWeek.value,
    };
  });
  return (
    <section className="card stack">
      <h3>What removing each sensor would lose</h3>
      <table className="table" aria-label="What removing each sensor would lose">
        <thead>
          <tr>
            <th>Without</th>
            <th className="numeric">Missed</th>
            <th className="numeric">Fall delay</th>
            <th className="numeric">False a week</th>
          </tr>
        </thead>
        <tbody>
          {rows
            .sort((a, b) => b.missed - a.missed || b.falseAWeek - a.falseAWeek)
            .map((row) => (
              <tr key={row.sensor.id}>
                <th scope="row">
                  <bdi>{row.sensor.name}</bdi>{" "}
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
