import type { ReactElement, ReactNode } from "react";
import type { ComparedScenario, Comparison } from "../../../../engine/experiments/comparison";
import type { Measure } from "../../../../engine/experiments/measures/measure";
import { estimateText, toneOf } from "./measure-table";

type Props = {
  comparison: Comparison;
  measure: Measure;
  actions?: (scenario: ComparedScenario) => ReactNode;
};

/** The baseline's figure, and then a sentence for each other scenario. */
export function Answers({ comparison, measure, actions }: Props): ReactElement {
  return (
    <dl className="answers">
      {comparison.scenarios.map((scenario) => {
        const outcome = scenario.outcomes[measure.id];
        const withheld = scenario.withheld[measure.id];
        const [amount, interval] = outcome ? estimateText(measure, outcome) : [];
        const figure = outcome
          ? `${measure.name}: ${amount}${interval && `, between ${interval.replace(" to ", " and ")}`}.`
          : withheld
            ? `Withheld. ${withheld}`
            : "This does not apply to it.";
        return (
          <div key={scenario.id} data-tone={outcome ? toneOf(measure, outcome) : "none"}>
            <dt>{scenario.name}</dt>
            <dd>{outcome?.difference?.sentence ?? figure}</dd>
            {outcome && actions && <dd>{actions(scenario)}</dd>}
          </div>
        );
      })}
    </dl>
  );
}
