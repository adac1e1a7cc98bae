import { areaY, axisY, dot, lineY, type PlotOptions, ruleX, ruleY } from "@observablehq/plot";
import type { ComparedScenario, Comparison } from "../../../../engine/experiments/comparison";
import { type Measure, scaleFor } from "../../../../engine/experiments/measures/measure";
import type { Estimate } from "../../../../engine/stats/intervals";

/** On the page these are the theme's colours; in a saved chart, the fallbacks. */
const [ACCENT, INK] = ["var(--accent, #0b6b68)", "var(--text, #1e2428)"];
const MOST_DOTS = 300;

export type Figure = { title: string; options: PlotOptions };

function rowsOf(scenarios: ComparedScenario[], label: string): PlotOptions {
  return {
    height: 44 + 40 * scenarios.length,
    marginLeft: 150,
    marginTop: 4,
    marginBottom: 40,
    x: { label, labelAnchor: "center", labelArrow: false, grid: true, nice: true, ticks: 5 },
    y: { domain: [scenarios.length - 0.5, -0.5] },
    marks: [
      axisY([...scenarios.keys()], {
        tickFormat: (row: number) => scenarios[row].name,
        tickSize: 0,
        lineWidth: 12.5,
        label: null,
      }),
    ],
  };
}

function intervals(estimates: Estimate[], size: number, colour: string): NonNullable<PlotOptions["marks"]> {
  const rows = estimates.map(({ mean, low, high }, row) => ({
    row,
    mean: mean / size,
    low: low / size,
    high: high / size,
  }));
  return [
    ruleY(rows, { y: "row", x1: "low", x2: "high", stroke: colour, strokeWidth: 3 }),
    dot(rows, { y: "row", x: "mean", fill: colour, r: 4.5 }),
  ];
}

export function figuresFor({ scenarios: all }: Comparison, { id, name, unit }: Measure): Figure[] {
  const measured = all.filter(({ outcomes }) => outcomes[id]);
  if (measured.length === 0) return [];
  const scenarios = measured.filter(({ swept }) => swept === undefined);
  const changed = scenarios.filter(({ outcomes }) => outcomes[id].difference);
  const differences = changed.flatMap(({ outcomes }) => outcomes[id].difference ?? []);
  const scale = scaleFor(unit, measured[0]?.outcomes[id].mean ?? 0);
  const change = scaleFor(unit, Math.max(...differences.map(({ mean }) => Math.abs(mean))));
  const withUnit = (text: string, short: string) => (short ? `${text} (${short})` : text);

  const runs = scenarios.flatMap(({ outcomes }, row) =>
    outcomes[id].values
      .slice(0, MOST_DOTS)
      .flatMap((value, run) =>
        value === null ? [] : { x: value / scale.size, y: row + 0.56 * (((run * 0.618) % 1) - 0.5) },
      ),
  );
  const [spread, against] = [
    rowsOf(scenarios, withUnit(name, scale.short)),
    rowsOf(changed, withUnit("Difference", change.short)),
  ];
  spread.marks?.push(
    dot(runs, { x: "x", y: "y", r: 2.5, fill: ACCENT, fillOpacity: 0.35 }),
    ...intervals(
      scenarios.map(({ outcomes }) => outcomes[id]),
      scale.size,
      INK,
    ),
  );
  against.marks?.push(ruleX([0], { stroke: INK }), ...intervals(differences, change.size, ACCENT));

  const sweep = measured.filter(({ swept }) => swept !== undefined);
  const points = sweep.map(({ swept, outcomes: { [id]: at } }) => ({
    swept,
    mean: at.mean / scale.size,
    low: at.low / scale.size,
    high: at.high / scale.size,
  }));
  const curve: PlotOptions = {
    height: 220,
    marginBottom: 40,
    marginLeft: 48,
    x: {
      label: sweep[0]?.name.replace(/: [^:]*$/, ""),
      labelAnchor: "center",
      labelArrow: false,
      ticks: sweep.map(({ swept }) => swept),
      tickFormat: String,
    },
    y: { label: withUnit(name, scale.short), labelArrow: false, grid: true, nice: true },
    marks: [
      areaY(points, { x: "swept", y1: "low", y2: "high", fill: ACCENT, fillOpacity: 0.18 }),
      lineY(points, { x: "swept", y: "mean", stroke: ACCENT, marker: "dot" }),
    ],
  };
  return [
    ...(changed.length > 0
      ? [{ title: "Difference from the baseline, with its 95% interval", options: against }]
      : []),
    ...(sweep.length > 0 ? [{ title: "The sweep, with 95% intervals", options: curve }] : []),
    { title: "Every run, and the mean with its 95% interval", options: spread },
  ];
}
