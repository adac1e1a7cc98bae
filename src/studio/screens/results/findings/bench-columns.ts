import { dequal } from "dequal";
import type { ComparedScenario, Comparison } from "../../../../engine/experiments/comparison";
import { ALONE } from "../../../../engine/experiments/experiment";
import { type ReadAt, readAt } from "../../../../engine/experiments/trials/tally";
import { layoutsOf } from "../../../../engine/site/sensors/layouts";
import type { Site } from "../../../../engine/site/site";

/** One scenario of a home, as the bench shows it: read `at` its own monitor's settings. */
export type Column = NonNullable<ComparedScenario["bench"]> & { id: string; name: string; at: ReadAt };

/** `fitted` is the column of the scenario on show. If that is the baseline and has others at home, `alone` is without them. */
export type Bench = { columns: Column[]; fitted: Column; alone?: Column };

/**
 * Without the scenarios whose figures are withheld. Where each has another layout and the same monitor, a column is
 * called after its layout and keeps the plan's order, so that fitting another changes neither its place nor its colour.
 */
export function benchOf({ scenarios }: Comparison, shownId: string, sites: Site[]): Bench | undefined {
  const all = scenarios.flatMap(({ id, name, swept, bench, withheld }) =>
    bench && swept === undefined && !withheld.falseAlarms ? { id, name, ...bench, at: readAt(bench) } : [],
  );
  const tried = all.filter(({ id }) => id !== ALONE);
  const areLayouts =
    new Set(tried.map(({ layout }) => layout)).size === tried.length && haveOneMonitor(tried);
  const order = sites.flatMap(layoutsOf).map(({ name }) => name);
  const columns = areLayouts
    ? tried
        .map((column) => ({ ...column, name: column.layout }))
        .sort((a, b) => order.indexOf(a.name) - order.indexOf(b.name))
    : tried;
  const fitted = columns.find(({ id }) => id === shownId) ?? columns.at(0);
  const alone = fitted?.id === scenarios[0].id ? all.find(({ id }) => id === ALONE) : undefined;
  return fitted && { columns, fitted, alone };
}

export function haveOneMonitor(columns: Column[]): boolean {
  return columns.every(({ at }) => dequal(at, columns[0].at));
}
