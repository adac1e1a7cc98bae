import type { ReactElement } from "react";
import type { ComparedScenario, Comparison } from "../../../../engine/experiments/comparison";
import type { Measure } from "../../../../engine/experiments/measures/measure";
import { ColumnHeads } from "../../../controls/tables/column-heads";
import { inChunks } from "../../../panels/report/parts";
import { estimateText, scalesIn, toneOf } from "../findings/measure-table";

const MEASURES_A_TABLE = 5;

/** The steps of a range are named for what is varied and, after a colon, its value. */
const partsOf = ({ name }: ComparedScenario) => [
  name.slice(0, name.lastIndexOf(": ")),
  name.slice(name.lastIndexOf(": ") + 2),
];

/** A row for each step, so that any range fits the width of a page. */
export function RangeTables({
  comparison: { scenarios, measures },
  measure,
}: {
  comparison: Comparison;
  measure: Measure;
}): ReactElement | null {
  const steps = scenarios.filter(({ swept }) => swept !== undefined);
  if (steps.length === 0) return null;
  const [scale, ofChanges] = scalesIn(steps, measure);
  const withInterval = ([amount, interval]: [string, string]) =>
    interval ? `${amount} (${interval})` : amount;
  return (
    <>
      <h2>The range: {partsOf(steps[0])[0]}</h2>
      <table className="range-table">
        <ColumnHeads names={["At"]} numeric={[measure.name, "Difference from the baseline"]} />
        <tbody>
          {steps.map((step) => {
            const outcome = step.outcomes[measure.id];
            return (
              <tr key={step.id}>
                <th scope="row">{partsOf(step)[1]}</th>
                <td className="numeric">
                  {outcome ? withInterval(estimateText(measure, outcome, scale)) : "Withheld"}
                </td>
                <td className="numeric" data-tone={outcome && toneOf(measure, outcome)}>
                  {outcome?.difference &&
                    withInterval(estimateText(measure, outcome.difference, ofChanges, true))}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <p className="soft">
        The other measures follow, in bold where they clearly differ from the baseline. The CSV has their
        intervals.
      </p>
      {inChunks(
        measures.filter((each) => each !== measure),
        MEASURES_A_TABLE,
      ).map((some) => (
        <table key={some[0].id} className="range-table">
          <ColumnHeads names={["At"]} numeric={some.map(({ name }) => name)} />
          <tbody>
            {steps.map((step) => (
              <tr key={step.id}>
                <th scope="row">{partsOf(step)[1]}</th>
                {some.map((each) => {
                  const outcome = step.outcomes[each.id];
                  return (
                    <td key={each.id} className="numeric" data-tone={outcome && toneOf(each, outcome)}>
                      {outcome && estimateText(each, outcome, scalesIn(steps, each)[0])[0]}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      ))}
    </>
  );
}
