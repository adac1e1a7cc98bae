import { line, rectY, ruleY } from "@observablehq/plot";
import { type ReactElement, useMemo } from "react";
import type { ComparedSizes } from "../../../../engine/analysis/fit/sizes";
import type { TrustReport } from "../../../../engine/analysis/fit/trust";
import { formatCount, formatDuration } from "../../../../engine/text";
import { timeUnitFor } from "../../../controls/time-unit";
import { Chart } from "../../../views/charts/chart";
import { Differences } from "./differences";

const BARS = 14;
/** The percentile up to which the chart runs. */
const SHOWN = 97;

export function Likeness({ report: { length, duration } }: { report: TrustReport }): ReactElement {
  return (
    <div className="results-row">
      <Compared title="How many steps?" comparison={length} />
      {duration ? (
        <Compared title="How long?" comparison={duration} isTime />
      ) : (
        <section className="card stack">
          <h3>How long?</h3>
          <p className="soft">The data have no times to compare with.</p>
        </section>
      )}
    </div>
  );
}

type ComparedProps = { title: string; comparison: ComparedSizes; isTime?: boolean };

function Compared({ title, comparison, isTime }: ComparedProps): ReactElement {
  const { real, simulated, difference } = comparison;
  const format = isTime ? formatDuration : (steps: number) => formatCount(Number(steps.toFixed(1)));
  const options = useMemo(() => {
    const top = Math.max(real.percentiles[SHOWN], simulated.percentiles[SHOWN], 1);
    const unit = isTime ? timeUnitFor(top) : { name: "steps", ms: 1 };
    const width = Math.ceil((top + 1) / BARS);
    const shift = isTime ? 0 : 0.5;
    const barsOf = (percentiles: number[]) =>
      Array.from({ length: Math.floor(top / width) + 1 }, (_, bar) => ({
        from: (bar * width - shift) / unit.ms,
        to: ((bar + 1) * width - shift) / unit.ms,
        share: percentiles.filter((value) => Math.floor(value / width) === bar).length / percentiles.length,
      }));
    return {
      height: 150,
      marginLeft: 44,
      x: { label: unit.name, labelArrow: false, ticks: Math.min(6, top) },
      y: { label: null, ticks: 3, tickFormat: ".0%" },
      marks: [
        rectY(barsOf(real.percentiles), {
          x1: "from",
          x2: "to",
          y: "share",
          fill: "var(--line-strong)",
          fillOpacity: 0.45,
          inset: 1,
        }),
        line(
          barsOf(simulated.percentiles).map(({ from, to, share }) => [(from + to) / 2, share]),
          { stroke: "var(--accent)", strokeWidth: 2 },
        ),
        ruleY([0], { stroke: "var(--line-strong)" }),
      ],
    };
  }, [real, simulated, isTime]);
  return (
    <section className="card stack" aria-label={title}>
      <h3>{title}</h3>
      <Differences differences={[difference]} />
      <Chart label={`${title} Real and simulated`} options={options} />
      <div className="row small likeness-key">
        <span className="swatch" /> Real, on average {format(real.mean)}
        <span className="swatch" /> Simulated, on average {format(simulated.mean)}
      </div>
    </section>
  );
}
