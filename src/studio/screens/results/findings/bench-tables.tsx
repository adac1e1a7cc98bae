// The bench's figures, with a column for each layout.

import type { ReactElement, ReactNode } from "react";
import { AFTER_FALLS } from "../../../../engine/experiments/study/study";
import type { Catches } from "../../../../engine/experiments/trials/tally";
import {
  catchesIn,
  catchesOf,
  falseAlarmsAWeek,
  isFall,
  isFallThat,
  missedOf,
  outcomesIn,
} from "../../../../engine/experiments/trials/tally";
import type { Outcome } from "../../../../engine/monitoring/score";
import { AFTER_FALL, INCIDENT_KINDS, INCIDENT_TRAITS } from "../../../../engine/simulation/scenario/incident";
import type { Median } from "../../../../engine/stats/intervals";
import { compareText, counted, formatDuration, formatShare } from "../../../../engine/text";
import { inChunks } from "../../../panels/report/parts";
import type { Bench, Column } from "./bench-columns";
import { haveOneMonitor } from "./bench-columns";
import { formatInterval, formatMoney, formatRate } from "./rate-text";

/** More go on in another table below, so that nothing scrolls sideways. */
const COLUMNS_A_TABLE = 7;

type Read = Column & { outcomes: Outcome[] };
type Row = { name: string; isPart?: boolean; cellOf(column: Read): ReactNode };

/** "22 to 25 min", where both ends are in one unit. */
function rangeText(range: { low?: number; high?: number }, format: (value: number) => string): string {
  const text = formatInterval(range, format);
  return text.replace(/^([\d.,]+)(\D+) to ([\d.,]+)\2$/, "$1 to $3$2");
}

function Figure({
  value,
  beside,
  under = [],
}: {
  value: ReactNode;
  beside?: string;
  under?: [first?: ReactNode, second?: ReactNode];
}): ReactElement {
  return (
    <>
      {value} {beside && <span className="soft small layout-beside">({beside})</span>}
      {under[0] && <div className="soft small">{under[0]}</div>}
      {under[1] && <div className="soft small">{under[1]}</div>}
    </>
  );
}

/** An interval too narrow to show is left out. */
function medianText(delayMs: Median | undefined): ReactNode {
  if (!delayMs) return undefined;
  const { median, low, high } = delayMs;
  const isWide = low !== undefined && high !== undefined && formatDuration(low) !== formatDuration(high);
  return (
    <>
      median {formatDuration(median)}{" "}
      {isWide && <span className="layout-beside">({rangeText(delayMs, formatDuration)})</span>}
    </>
  );
}

function caughtCell({ incidents, caught, share, delayMs, found }: Catches, saysFound: boolean): ReactNode {
  if (incidents === 0)
    return <span className="soft">{found > 0 ? `All ${found} found first` : "Cannot happen"}</span>;
  const timing = medianText(delayMs) ?? (caught > 0 && "many unnoticed");
  return (
    <Figure
      value={`${caught} of ${incidents}`}
      beside={rangeText(share, formatShare)}
      under={[timing, saysFound && found > 0 && `${found} more found first`]}
    />
  );
}

const ROWS_OF_HELP: Row[] = [
  {
    name: "Falls found first by someone",
    cellOf({ outcomes }) {
      const { found, incidents, foundAfterMs } = catchesOf(outcomes.filter(isFall));
      return <Figure value={`${found} of ${found + incidents}`} under={[medianText(foundAfterMs)]} />;
    },
  },
  {
    name: "Falls with help in time, from either",
    cellOf({ outcomes }) {
      const { caught, found, incidents, helped } = catchesOf(outcomes.filter(isFall));
      return (
        <Figure value={`${caught + found} of ${found + incidents}`} beside={rangeText(helped, formatShare)} />
      );
    },
  },
];

function rowsOf(columns: Read[]): Row[] {
  const happens = (counts: (outcome: Outcome) => boolean) =>
    columns.some(({ outcomes }) => outcomes.some(counts));
  const row = (name: string, counts: (outcome: Outcome) => boolean, isPart?: boolean): Row[] =>
    happens(counts)
      ? [
          {
            name,
            isPart,
            cellOf: ({ outcomes }) =>
              caughtCell(catchesOf(outcomes.filter(counts)), !outcomes.filter(counts).some(isFall)),
          },
        ]
      : [];
  const ifSeveral = (rows: Row[]) => (rows.length > 1 ? rows : []);
  const residents = new Map(
    columns.flatMap((column) => column.residents ?? []).map(({ id, name }) => [id, name]),
  );
  const isWandering = ({ kind }: Outcome) => kind === "night-wandering";
  const parts: Partial<Record<Outcome["kind"], Row[]>> = {
    fall: [
      ...ifSeveral(AFTER_FALLS.flatMap((sort) => row(AFTER_FALL[sort], isFallThat(sort), true))),
      ...ifSeveral(
        [...residents].flatMap(([id, name]) =>
          row(`Of ${name}`, (each) => isFall(each) && each.member === id, true),
        ),
      ),
      ...(happens(isFall) && columns.some(({ isShared }) => isShared) ? ROWS_OF_HELP : []),
    ],
    "night-wandering": row("Out of the front door", (each) => isWandering(each) && !!each.goesOut, true),
  };
  return [
    {
      name: "Cost",
      cellOf: ({ cost, tallies }) => (
        <Figure
          value={cost === undefined ? "–" : formatMoney(cost)}
          beside={counted(tallies[0].without.length, "sensor")}
        />
      ),
    },
    ...INCIDENT_KINDS.flatMap((kind) => [
      ...row(INCIDENT_TRAITS[kind].label, (each) => each.kind === kind),
      ...(parts[kind] ?? []),
    ]),
    {
      name: "False alarms a week",
      cellOf({ tallies, at }) {
        const rate = falseAlarmsAWeek(tallies, at);
        return <Figure value={formatRate(rate.mean)} beside={formatInterval(rate, formatRate)} />;
      },
    },
  ];
}

function readAll({ columns, alone, fitted }: Bench): Read[] {
  const others = alone ? [{ ...alone, name: `${fitted.name}, if she lived alone` }] : [];
  return [...columns, ...others].map((column) => ({
    ...column,
    outcomes: column.tallies.flatMap((tally) => outcomesIn(tally, column.at)),
  }));
}

type TablesProps = { label: string; corner: string; columns: Read[]; rows: Row[]; fitted: Column };

function Tables({ label, corner, columns, rows, fitted }: TablesProps): ReactNode {
  const isAlike = haveOneMonitor(columns);
  const perTable = Math.ceil(columns.length / Math.ceil(columns.length / COLUMNS_A_TABLE));
  return inChunks(columns, perTable).map((some, index) => (
    <table
      key={some[0].id}
      className="table layout-table"
      aria-label={index > 0 ? `${label}, continued` : label}
    >
      <thead>
        <tr>
          <th scope="col">{corner}</th>
          {some.map(({ id, name, at }) => (
            <th key={id} scope="col" className="alarm-layout" data-fitted={id === fitted.id}>
              <bdi>{name}</bdi>
              {!isAlike && (
                <div className="soft small">
                  Sensitivity {at.sensitivity}, falls within {formatDuration(at.fallDeadlineMs)}
                </div>
              )}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, isPart, cellOf }, row) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: two residents may have one name
          <tr key={row} data-part={isPart}>
            <th scope="row">{name}</th>
            {some.map((column) => (
              <td key={column.id} data-fitted={column.id === fitted.id}>
                {cellOf(column)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  ));
}

export function LayoutTable(bench: Bench): ReactElement {
  const [{ fitted }, columns] = [bench, readAll(bench)];
  return (
    <section className="card stack">
      <h3>
        The layouts side by side{haveOneMonitor(columns) && `, at sensitivity ${fitted.at.sensitivity}`}
      </h3>
      <Tables
        label="The layouts side by side"
        corner="Caught in time"
        columns={columns}
        rows={rowsOf(columns)}
        fitted={fitted}
      />
      <p className="soft small">
        Under each count is the median time until an alarm, over all of them, in time or not; there is none if
        half went unnoticed. In brackets are 95% intervals.
        {fitted.isShared && " What someone found first is left out of the monitor’s counts."}
      </p>
    </section>
  );
}

export function FallsByRoom(bench: Bench): ReactNode {
  const [{ fitted }, columns] = [bench, readAll(bench)];
  const falls = fitted.tallies.flatMap(({ incidents }) => incidents.filter(({ kind }) => kind === "fall"));
  const rows = [...new Set(falls.map(({ where = "" }) => where))].sort(compareText).map(
    (room): Row => ({
      name: room,
      cellOf({ tallies, at }) {
        const catches = catchesIn(tallies, at, (outcome) => isFall(outcome) && outcome.where === room);
        const { incidents, found, delayMs } = catches;
        if (incidents === 0) return caughtCell(catches, true);
        const missed = (
          <span
            data-worse={missedOf(catches) > 0 || undefined}
          >{`${missedOf(catches)} of ${incidents}`}</span>
        );
        return (
          <Figure
            value={missed}
            under={[
              delayMs && `median ${formatDuration(delayMs.median)}`,
              found > 0 && `${found} more found first`,
            ]}
          />
        );
      },
    }),
  );
  if (rows.length === 0) return null;
  return (
    <section className="card stack">
      <h3>Missed falls, by room</h3>
      <Tables label="Missed falls, by room" corner="Room" columns={columns} rows={rows} fitted={fitted} />
    </section>
  );
}
