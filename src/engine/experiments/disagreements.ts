// A model keeps which step follows which, and only some of what lies further apart, so it can misjudge a standard that
// spans a visit. Where a simulated figure's interval leaves out the observed one, the observations are believed.
import { observedText, scaleFor, withUnit } from "../amounts";
import { STEPS, VISIT_LENGTH } from "../analysis/observed/tallies";
import { isEdited } from "../model/as-mined";
import { modelsIn } from "../simulation/scenario/scenario";
import type { Estimate } from "../stats/intervals";
import { listed } from "../text";
import type { ComparedScenario, Comparison } from "./comparison";
import type { Experiment } from "./experiment";
import type { Measure } from "./measures/measure";
import type { Observed } from "./observed";
import type { Problem } from "./study/problems";

const ROUNDING = 1e-9;

const leavesOut = (estimate: Estimate | undefined, seen: number) =>
  !!estimate && (seen < estimate.low - ROUNDING || seen > estimate.high + ROUNDING);

function said({ unit }: Measure, amount: number): string {
  const scale = scaleFor(unit, amount);
  return withUnit(observedText(amount, scale), scale);
}

/** An edited model is meant to differ, and lengths are seen to when a group is fitted. */
export function heldToObservations(
  comparison: Comparison,
  { arms, models }: Experiment,
  observed: Record<string, Observed>,
): Comparison {
  if (comparison.kind !== "visits" || !comparison.isResampled) return comparison;
  const measures = comparison.measures.filter(({ id }) => id !== STEPS && id !== VISIT_LENGTH);
  const seenIn = (arm: number, { id }: Measure) =>
    (modelsIn([arms[arm].scenario], models).some(isEdited)
      ? undefined
      : observed[arms[arm].scenario.id]?.figures[id]) ?? Number.NaN;
  const problems: Problem[] = [];
  const scenarios = comparison.scenarios.map((scenario, arm): ComparedScenario => {
    const [outcomes, withheld] = [{ ...scenario.outcomes }, { ...scenario.withheld }];
    for (const measure of measures) {
      const [is, was] = [arm, 0].map((each) => seenIn(each, measure));
      if (!leavesOut(outcomes[measure.id]?.difference, is - was)) continue;
      const message = `The model cannot tell “${scenario.name}” from the baseline in ‘${measure.name}’, which was observed at ${said(measure, is)} against ${said(measure, was)}. Compare groups, on Data, can.`;
      delete outcomes[measure.id];
      withheld[measure.id] = message;
      problems.push({ message, scenarios: [scenario.id], measures: [measure.id] });
    }
    const off = measures
      .filter((measure) => leavesOut(outcomes[measure.id], seenIn(arm, measure)))
      .map(
        (measure) =>
          `‘${measure.name}’ (${said(measure, outcomes[measure.id].mean)}, observed ${said(measure, seenIn(arm, measure))})`,
      );
    if (off.length > 0)
      problems.push({
        message: `In “${scenario.name}”, the model misjudges ${listed(off)}. Quote what was observed, and take changes to it as rough.`,
        scenarios: [],
        measures: [],
      });
    return { ...scenario, outcomes, withheld };
  });
  return { ...comparison, scenarios, problems: [...comparison.problems, ...problems] };
}
