import type { Comparison } from "../../../../engine/experiments/comparison";
import type { ReadAt, Tally } from "../../../../engine/experiments/trials/tally";
import type { HomeScenario } from "../../../../engine/simulation/scenario/scenario";
import { monitorOf } from "../../../../engine/simulation/scenario/scenario";
import { layoutsOf } from "../../../../engine/site/sensors/layouts";
import type { Site } from "../../../../engine/site/site";

/** One scenario of a home, as the bench shows it. */
export type Column = { id: string; name: string; startMs: number; tallies: Tally[] };

/** A study's results, all read at the settings of one scenario, whose column is `fitted`. */
export type Bench = { columns: Column[]; fitted: Column; at: ReadAt };

/**
 * A column is called after its layout, unless that would not tell it from another. Layouts keep the plan's order, so
 * that fitting another changes neither its place nor its colour.
 */
export function benchOf({ scenarios }: Comparison, shown: HomeScenario, sites: Site[]): Bench | undefined {
  const tried = scenarios.flatMap(({ id, name, swept, bench }) =>
    bench && swept === undefined ? { id, name, ...bench } : [],
  );
  const areDistinct = new Set(tried.map(({ layout }) => layout)).size === tried.length;
  const order = sites.flatMap(layoutsOf).map(({ name }) => name);
  const columns = areDistinct
    ? tried
        .map((column) => ({ ...column, name: column.layout }))
        .sort((a, b) => order.indexOf(a.name) - order.indexOf(b.name))
    : tried;
  const fitted = columns.find(({ id }) => id === shown.id) ?? columns.at(0);
  return fitted && { columns, fitted, at: monitorOf(shown) };
}
