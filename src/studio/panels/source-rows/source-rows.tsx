import { type ReactElement, type ReactNode, useMemo } from "react";
import type { Log } from "../../../engine/log/log";
import { isPersonal } from "../../../engine/log/people/marks";
import type { LogSpec } from "../../../engine/log/spec";
import { VirtualTable } from "../../controls/tables/virtual-table";
import { Failure } from "../../jobs/failure";
import { ask } from "../../jobs/lanes";
import { useAnswer } from "../../jobs/use-answer";
import { loadView, useLog, useLogView } from "../../state/log/current-log";
import { sourcesOf } from "../../state/log/sources";
import { columnRoles } from "./column-roles";
import "./source-rows.css";

const UNIT_HEADINGS = { line: "Line", row: "Row", event: "Event" };
const CHARACTER_PX = 7.8;

export function rowsOfSteps(log: Log, steps: Iterable<number>): number[] {
  return [...new Set([...steps].flatMap((step) => [log.firstRows[step], log.lastRows[step]]))];
}

/** The rows of the source files behind some steps of the current log. It fills a flex column of a set height. */
export function StepRows({ steps, label }: { steps: readonly number[]; label: string }): ReactElement {
  const log = useLog();
  const rows = useMemo(() => (log ? rowsOfSteps(log, steps) : []), [log, steps]);
  return <SourceRows rows={rows} label={label} />;
}

/** Rows as they stand in the files, the columns in use first: all of them, or those given. */
export function SourceRows({ rows, label }: { rows?: readonly number[]; label: string }): ReactElement {
  const loaded = useLogView();
  const view = loaded?.view;
  const remarks = useMemo(() => {
    const byRow = new Map<number, string>();
    if (!view || "problem" in view) return byRow;
    for (const { kind, rows = [] } of view.overview.findings) {
      if (kind === "reversed") for (const row of rows) byRow.set(row, "Flagged: ends before it starts");
      if (kind === "too-long") for (const row of rows) byRow.set(row, "Flagged: too long to believe");
    }
    for (const [reason, list] of view.overview.flagged)
      for (const row of list) byRow.set(row, `Flagged: ${reason}`);
    for (const [reason, list] of view.overview.setAside)
      for (const row of list) byRow.set(row, `Set aside: ${reason}`);
    return byRow;
  }, [view]);
  if (loaded?.error) return <Failure error={loaded.error} retry={() => void loadView(loaded.spec)} />;
  if (!loaded || !view) return <p className="soft">Reading the rows…</p>;

  const { outline } = view;
  const roles = columnRoles(loaded.spec.mapping, outline);
  const inUse = (c: number): number => Number(roles.has(outline.columns[c].name));
  const order = [...outline.columns.keys()].sort((a, b) => inUse(b) - inUse(a));
  const columns = order.map((c) => {
    const { name, characters } = outline.columns[c];
    const role = roles.get(name);
    const label = [role, isPersonal(loaded.spec, name) && (role ? "person" : "Person")]
      .filter(Boolean)
      .join(", ");
    return {
      key: `column ${name}`,
      className: role && "source-rows-used",
      widthPx: 20 + CHARACTER_PX * Math.min(32, Math.max(characters, name.length * 0.9, label.length, 4)),
      heading: (
        <>
          <span className="source-rows-role">{label}</span>
          <span title={name}>{name}</span>
        </>
      ),
    };
  });
  return (
    <VirtualTable
      label={label}
      count={rows?.length ?? outline.rowCount}
      headPx={48}
      columns={[
        {
          key: "line",
          heading: UNIT_HEADINGS[outline.sources[0].unit],
          widthPx: outline.rowCount > 99_999 ? 80 : 60,
          className: "numeric source-rows-line",
        },
        ...(remarks.size > 0
          ? [{ key: "remark", heading: <span className="visually-hidden">Remark</span>, widthPx: 76 }]
          : []),
        ...columns,
      ]}
    >
      {(first, end) => (
        <RowsInView
          spec={loaded.spec}
          rows={Array.from({ length: end - first }, (_, i) => rows?.[first + i] ?? first + i)}
          order={order}
          usedCount={roles.size}
          remarks={remarks}
        />
      )}
    </VirtualTable>
  );
}

type InViewProps = {
  spec: LogSpec;
  rows: number[];
  order: number[];
  usedCount: number;
  remarks: Map<number, string>;
};

function RowsInView({ spec: { files, format }, rows, order, usedCount, remarks }: InViewProps): ReactNode {
  const asked = useAnswer([files, format, rows.join()], async () => {
    const sources = await sourcesOf({ files, format });
    const found = await ask("files", (api) => api.rows(sources, rows));
    return found.map((each, index) => ({ ...each, row: rows[index] }));
  });
  if (asked.error)
    return (
      <tr>
        <td colSpan={order.length + 1}>
          <Failure {...asked} />
        </td>
      </tr>
    );

  return asked.answer?.map(({ row, file, line, cells }) => (
    <tr key={row}>
      <th scope="row" className="numeric soft" title={file}>
        {line}
      </th>
      {remarks.size > 0 && (
        <td className="source-rows-remark" title={remarks.get(row)}>
          {remarks.has(row) && (
            <span role="note" aria-label={remarks.get(row)}>
              {remarks.get(row)?.split(":")[0]}
            </span>
          )}
        </td>
      )}
      {order.map((c, place) => (
        <td
          key={c}
          dir="auto"
          className={place < usedCount ? undefined : "soft"}
          title={cells[c]?.length > 24 ? cells[c] : undefined}
        >
          {cells[c]}
        </td>
      ))}
    </tr>
  ));
}
