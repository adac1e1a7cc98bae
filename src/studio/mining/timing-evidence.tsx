import { line, rectY, ruleY } from "@observablehq/plot";
import { dequal } from "dequal";
import { type ReactElement, type ReactNode, useMemo } from "react";
import type { TimingEvidence as Evidence } from "../../engine/mining/timing-evidence";
import { changeTask } from "../../engine/model/edit/nodes";
import type { Model } from "../../engine/model/model";
import type { Task } from "../../engine/model/task";
import { cumulative, type Distribution } from "../../engine/stats/distribution";
import { counted, formatCount, formatShare } from "../../engine/text";
import { Chart } from "../controls/chart";
import { Select } from "../controls/select";
import { taskColour } from "../controls/task-colour";
import { timeUnitFor } from "../controls/time-unit";
import { apply } from "../model/apply";
import { miner } from "./ports";
import { useAnswer } from "./use-answer";

const FAMILY_NAMES: Record<Distribution["family"], string> = {
  fixed: "Always the same",
  exponential: "Exponential",
  gamma: "Gamma",
  lognormal: "Lognormal",
  weibull: "Weibull",
  lomax: "Lomax",
  empirical: "The observed times",
};

const CURVE_POINTS = 60;

/** The observed times under the curve that runs draw from, and the other curves that could be fitted to them. */
export function TimingEvidence({
  model,
  task,
  of,
}: {
  model: Model;
  task: Task;
  of: "duration" | "wait";
}): ReactNode {
  const mined = model.mining?.base.tasks.find(({ id }) => id === task.id);
  const style = model.mining?.settings.style;
  const { answer, isStale } = useAnswer(
    miner,
    JSON.stringify([mined?.name, of, style]),
    async (api) => mined && api.timing(mined.name, of, style),
  );
  if (!answer || isStale || !mined) return null;
  const { fits, count, histogram } = answer;
  if (fits[0].distribution.family === "fixed") return null;
  const current = fits.findIndex(({ distribution }) => dequal(distribution, task[of].ms));
  const choose = (index: string) => {
    const ms = fits[Number(index)].distribution;
    apply(
      `Change ${of}`,
      changeTask(task.id, { [of]: dequal(ms, mined[of].ms) ? mined[of] : { ms, origin: "edited", count } }),
    );
  };
  return (
    <>
      <Histogram evidence={answer} distribution={task[of].ms} colour={taskColour(task.id)} />
      <details className="inspector-more">
        <summary>
          Bars: {counted(count, "step")} in your data
          {histogram.beyond > 0 && `, ${formatCount(histogram.beyond)} beyond the edge`}. Line: the model.
        </summary>
        <Select
          label="Curve fitted to them"
          hint="In brackets is the widest gap between the curve and the times (Kolmogorov-Smirnov). The likeliest curve comes first."
          value={String(current)}
          options={[
            ...(current < 0 ? [{ value: "-1", label: "Your own" }] : []),
            ...fits.map(({ distribution, distance }, index) => ({
              value: String(index),
              label: `${FAMILY_NAMES[distribution.family]}${distance > 0 ? ` (${formatShare(distance)})` : ""}`,
            })),
          ]}
          onChange={choose}
        />
      </details>
    </>
  );
}

function Histogram({
  evidence,
  distribution,
  colour,
}: {
  evidence: Evidence;
  distribution: Distribution;
  colour: string;
}): ReactElement {
  const options = useMemo(() => {
    const { firstMs, widthMs, counts } = evidence.histogram;
    const lastMs = firstMs + counts.length * widthMs;
    const unit = timeUnitFor(lastMs);
    const bars = counts.map((count, bar) => ({
      from: Math.max(0, firstMs + bar * widthMs) / unit.ms,
      to: (firstMs + (bar + 1) * widthMs) / unit.ms,
      count,
    }));
    // The curve is what a bar centred at each point should hold, so it is on the same scale as the bars.
    const isStepped = distribution.family === "empirical" || distribution.family === "fixed";
    const points = isStepped ? counts.length : CURVE_POINTS;
    const curve = Array.from({ length: points }, (_, i) => {
      const fromMs = firstMs + (i * (counts.length - 1) * widthMs) / Math.max(1, points - 1);
      const share =
        cumulative(distribution, fromMs + widthMs - 1e-6) - cumulative(distribution, fromMs - 1e-6);
      return [(Math.max(0, fromMs) + fromMs + widthMs) / 2 / unit.ms, evidence.count * share];
    });
    return {
      height: 96,
      marginLeft: 8,
      marginRight: 12,
      marginTop: 4,
      marginBottom: 20,
      x: { ticks: 4, label: null, tickFormat: (amount: number) => `${amount} ${unit.name}` },
      y: { axis: null },
      marks: [
        rectY(bars, { x1: "from", x2: "to", y: "count", fill: colour, fillOpacity: 0.55, inset: 0.5 }),
        line(curve, { stroke: "var(--text)" }),
        ruleY([0], { stroke: "var(--line-strong)" }),
      ],
    };
  }, [evidence, distribution, colour]);
  return <Chart label="Histogram of the observed times, under the model's curve" options={options} />;
}
