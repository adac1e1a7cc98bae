// A model keeps which step follows which, and only some of what lies further apart, so it can misjudge a standard that
// spans a visit. Where a simulated figure is far from the observed one, the observations are believed.
import { observedText, scaleFor, withUnit } from "../amounts";
import { VISIT_LENGTH } from "../analysis/observed/tallies";
import { isEdited } from "../model/as-mined";
import { modelsIn } from "../simulation/scenario/scenario";
import type { Estimate } from "../stats/intervals";
import { listed } from "../text";
import type { ComparedScenario, Comparison } from "./comparison";
import type { Experiment } from "./experiment";
import type { Measure } from "./measures/measure";
import type { Observed } from "./observed";

/** Less would change nobody's mind: of a share in points, and of anything else as a part of it. */
const LEAST_ERROR = { share: 0.05, other: 0.1 };
const MOST_NAMED = 2;

/**
 * The model was made from these very observations, so their fewness excuses nothing. It may be out by half the interval's
 * margin, which is about a standard error, and by what chance in the runs explains.
 */
function isOff(
  { unit }: Measure,
  estimate: (Estimate & { ofSample: number }) | undefined,
  seen: number,
  size: number,
): boolean {
  if (!estimate) return false;
  const margin = Math.max(estimate.high - estimate.mean, estimate.mean - estimate.low);
  const least = unit === "share" ? LEAST_ERROR.share : LEAST_ERROR.other * size;
  return (
    Math.abs(estimate.mean - seen) > Math.max(least, margin / 2, margin * Math.sqrt(1 - estimate.ofSample))
  );
}

function said({ unit }: Measure, amount: number): string {
  const scale = scaleFor(unit, amount);
  return withUnit(observedText(amount, scale), scale);
}

/** An edited model is meant to differ, and a visit's length also depends on the plan. */
export function heldToObservations(
  comparison: Comparison,
  { arms, models }: Experiment,
  observed: Map<string, Observed>,
): Comparison {
  if (comparison.kind !== "visits" || !comparison.isResampled) return comparison;
  const measures = comparison.measures.filter(({ id }) => id !== VISIT_LENGTH);
  const seenIn = (arm: number, { id }: Measure) =>
    (modelsIn([arms[arm].scenario], models).some(isEdited)
      ? undefined
      : observed.get(arms[arm].scenario.id)?.figures[id]) ?? Number.NaN;
  const misjudged = new Set<Measure>();
  const scenarios = comparison.scenarios.map((scenario, arm): ComparedScenario => {
    const [outcomes, withheld] = [{ ...scenario.outcomes }, { ...scenario.withheld }];
    for (const measure of measures) {
      const [outcome, is, was] = [outcomes[measure.id], seenIn(arm, measure), seenIn(0, measure)];
      if (isOff(measure, outcome?.difference, is - was, Math.max(is, was))) {
        delete outcomes[measure.id];
        withheld[measure.id] =
          `The model cannot tell this group from the baseline here. Observed: ${said(measure, is)} against ${said(measure, was)}. Use Compare groups, on Data.`;
      } else if (isOff(measure, outcome, is, is)) outcomes[measure.id] = { ...outcome, isMisjudged: true };
      else continue;
      misjudged.add(measure);
    }
    return { ...scenario, outcomes, withheld };
  });
  if (misjudged.size === 0) return comparison;
  const which =
    misjudged.size > MOST_NAMED
      ? `${misjudged.size} of the measures`
      : listed([...misjudged].map(({ name }) => `‘${name}’`));
  const message = `The model strays from the observations in ${which}. Those figures are marked or withheld: go by what was observed.`;
  return {
    ...comparison,
    scenarios,
    problems: [...comparison.problems, { message, scenarios: [], measures: [] }],
  };
}
