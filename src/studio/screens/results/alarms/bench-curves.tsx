import * as Plot from "@observablehq/plot";
import { type ReactElement, useMemo } from "react";
import type { Median } from "../../../../engine/analysis/alarms/measures";
import { SENSITIVITIES } from "../../../../engine/analysis/alarms/monitor";
import { MINUTE_MS } from "../../../../engine/model/routine/calendar";
import { Chart } from "../../../views/charts/chart";
import { type Figures, figuresOf, isFall, type Shown } from "./bench-figures";

/** From Okabe and Ito's colour-blind-safe scheme. */
const COLOURS = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00"];

const CURVES: { title: string; scale: number; top?: number; read(figures: Figures): Median | undefined }[] = [
  {
    title: "Incidents caught, %",
    scale: 100,
    top: 100,
    read: ({ catches }) => (catches().incidents > 0 ? catches().share : undefined),
  },
  {
    title: "Median minutes to notice a fall",
    scale: 1 / MINUTE_MS,
    read: ({ catches }) => catches(isFall).delayMs,
  },
  { title: "False alarms a week", scale: 1, read: ({ falseAWeek }) => falseAWeek },
];

/** Each measure over the monitor's sensitivity, with a line and its 95% band for each layout. */
export function BenchCurves({ report, sensitivity, fallDeadlineMs }: Shown): ReactElement {
  const charts = useMemo(
    () =>
      CURVES.flatMap(({ title, scale, top, read }) => {
        const points = report.layouts.flatMap(({ tallies }, layout) =>
          tallies.flatMap((tally, level) => {
            const estimate = read(figuresOf(tally, fallDeadlineMs));
            if (!estimate) return [];
            const [y, y1, y2] = [estimate.value, estimate.low, estimate.high].map(
              (value = Number.NaN) => value * scale,
            );
            return { x: SENSITIVITIES[level], y, y1, y2, layout, colour: COLOURS[layout % COLOURS.length] };
          }),
        );
        const options: Plot.PlotOptions = {
          height: 190,
          marginTop: 10,
          marginBottom: 34,
          x: {
            label: "Sensitivity",
            labelAnchor: "center",
            labelArrow: "none",
            ticks: SENSITIVITIES,
            tickFormat: "d",
          },
          y: {
            label: null,
            grid: true,
            zero: true,
            nice: true,
            domain: top === undefined ? undefined : [0, top],
          },
          color: { type: "identity" },
          marks: [
            Plot.ruleX([sensitivity], { strokeDasharray: "3 3" }),
            Plot.areaY(points, {
              x: "x",
              y1: "y1",
              y2: "y2",
              z: "layout",
              fill: "colour",
              fillOpacity: 0.16,
            }),
            // Earlier lines are thicker, so that one which another lies on can still be seen.
            Plot.lineY(points, {
              x: "x",
              y: "y",
              z: "layout",
              stroke: "colour",
              strokeWidth: ({ layout }) => Math.max(1.5, 4 - 2 * layout),
            }),
            Plot.dot(
              points.filter(({ x }) => x === sensitivity),
              { x: "x", y: "y", fill: "colour", r: 4 },
            ),
          ],
        };
        return points.length > 0 ? { title, options } : [];
      }),
    [report, sensitivity, fallDeadlineMs],
  );
  return (
    <>
      <div className="alarm-charts">
        {charts.map(({ title, options }) => (
          <div key={title}>
            <h3>{title}</h3>
            <Chart
              label={`${title}, at each sensitivity. The table below has the figures.`}
              options={options}
            />
          </div>
        ))}
      </div>
      <p className="alarm-key small soft">
        {report.layouts.map(({ layout }, index) => (
          <span key={layout.id} className="row">
            <span className="swatch" style={{ background: COLOURS[index % COLOURS.length] }} />
            <bdi>{layout.name}</bdi>
          </span>
        ))}
        <span>
          Bands are 95% intervals. They cover chance, not how far the routine and the sensors’ settings are
          from life.
        </span>
      </p>
    </>
  );
}
