import { dot, lineY, ruleX } from "@observablehq/plot";
import { scaleFor, type Unit } from "../../../engine/amounts";
import type { Audit, Audited, Part } from "../../../engine/analysis/audit/audit";
import { ACCENT, type Figure, intervals, labelWithUnit, rowsOf } from "../charts/intervals";

const MOST_ROWS = 40;
const MOST_LEVEL_LABELS = 5;

/** With one observation there is no interval. */
const known = (parts: Part[]) =>
  parts.flatMap((part) =>
    part.outOf > 0 ? { ...part, ...(Number.isNaN(part.high) && { low: part.mean, high: part.mean }) } : [],
  );

export function groupsFigure(name: string, unit: Unit, by: string, all: Part[]): Figure {
  const parts = known(all).slice(0, MOST_ROWS);
  const scale = scaleFor(unit, Math.max(...parts.map(({ mean }) => mean)));
  const options = rowsOf(
    parts.map(({ value }) => value),
    labelWithUnit(name, scale.short),
  );
  options.marks?.push(...intervals(parts, scale.size, ACCENT));
  const first = all.length > MOST_ROWS ? `, the first ${MOST_ROWS}` : "";
  return {
    title: `By ${by}${first}, with 95% intervals`,
    options: { ...options, x: { ...options.x, zero: true, ...(unit === "share" && { domain: [0, 100] }) } },
  };
}

export function auditFigures(
  { by, periodUnit }: Audit,
  { name, isShare, groups, periods }: Audited,
): Figure[] {
  const size = isShare ? 0.01 : 1;
  const points = known(periods).map(({ value, mean, low, high }) => ({
    value,
    mean: mean / size,
    low: low / size,
    high: high / size,
  }));
  const isCrowded = points.length > MOST_LEVEL_LABELS;
  const overTime: Figure = {
    title: `By ${periodUnit}, with 95% intervals`,
    options: {
      height: 220,
      marginBottom: isCrowded ? 56 : 28,
      marginLeft: 48,
      x: {
        type: "point",
        domain: points.map(({ value }) => value),
        label: null,
        tickRotate: isCrowded ? -35 : 0,
      },
      y: {
        label: isShare ? `${name} (%)` : name,
        labelArrow: false,
        grid: true,
        zero: true,
        ...(isShare && { domain: [0, 100] }),
      },
      marks: [
        lineY(points, { x: "value", y: "mean", stroke: ACCENT, strokeOpacity: 0.35 }),
        ruleX(points, { x: "value", y1: "low", y2: "high", stroke: ACCENT, strokeWidth: 3 }),
        dot(points, { x: "value", y: "mean", fill: ACCENT, r: 4.5 }),
      ],
    },
  };
  return [
    ...(by !== undefined && known(groups).length > 0
      ? [groupsFigure(name, isShare ? "share" : "count", by, groups)]
      : []),
    ...(points.length > 1 ? [overTime] : []),
  ];
}
