import type { ReactElement } from "react";
import { estimateTexts, observedWithUnit, type Scale, scaleFor } from "../../../../engine/amounts";
import type { ComparedScenario, Comparison, MeasureOutcome } from "../../../../engine/experiments/comparison";
import type { Measure } from "../../../../engine/experiments/measures/measure";
import { directionOf } from "../../../../engine/experiments/sentences";
import type { Estimate } from "../../../../engine/stats/intervals";
import { ColumnHeads } from "../../../controls/tables/column-heads";
import { RowName } from "../../../controls/tables/row-name";

/** One unit for a measure's figures in all these scenarios, and one for its differences. */
export function scalesIn(
  scenarios: ComparedScenario[],
  { id, unit }: Measure,
): [level: Scale, change: Scale] {
  const outcomes = scenarios.flatMap((scenario) => scenario.outcomes[id] ?? []);
  const changes = outcomes.flatMap(({ difference }) =>
    difference ? [-difference.low, difference.high] : [],
  );
  const typical = outcomes.at(0)?.mean ?? scenarios.at(0)?.observed?.figures[id] ?? 0;
  return [scaleFor(unit, typical), scaleFor(unit, Math.max(0, ...changes))];
}

/** "102 min (96 to 108)"; with `sign`, "+4 min (2 to 6)". */
export function estimateText(
  { unit }: Measure,
  { mean, low, high }: Estimate,
  scale = scaleFor(unit, mean),
  sign = false,
): [amount: string, interval: string] {
  const [middle, from, to] = estimateTexts({ mean, low, high }, scale).map((text) => text.replace("-", "−"));
  const points = /^−?1$/.test(middle) ? " point" : " points";
  const short =
    scale.short === "%" ? (sign && unit === "share" ? points : "%") : scale.short && ` ${scale.short}`;
  return [`${sign && mean > 0 ? "+" : ""}${middle}${short}`, from === to ? "" : `${from} to ${to}`];
}

export function toneOf(
  { better }: Measure,
  { difference }: MeasureOutcome,
): "better" | "worse" | "differs" | "unclear" {
  const direction = difference ? directionOf(difference) : 0;
  if (direction === 0) return "unclear";
  return better ? (direction < 0 === (better === "less") ? "better" : "worse") : "differs";
}

type Props = { comparison: Comparison; onChoose?: (id: string) => void };

export function MeasureTable({ comparison: { measures, scenarios }, onChoose }: Props): ReactElement {
  return (
    <table className="table measure-table">
      <ColumnHeads names={["Measure"]} numeric={scenarios.map(({ name }) => name)} />
      <tbody>
        {measures.map((measure) => {
          const [scale, ofChanges] = scalesIn(scenarios, measure);
          return (
            <tr key={measure.id}>
              <th scope="row">
                <RowName id={measure.id} name={measure.name} onChoose={onChoose} />
              </th>
              {scenarios.map(({ id, withheld, observed, outcomes: { [measure.id]: outcome } }) => {
                const seen = observed?.figures[measure.id];
                const beside = seen !== undefined && (
                  <span className="small soft">
                    {`${outcome?.isMisjudged ? "But observed" : "Observed"} ${observedWithUnit(seen, scale)}`}
                  </span>
                );
                if (!outcome)
                  return (
                    <td key={id} className="numeric soft" title={withheld[measure.id]}>
                      {withheld[measure.id] && "Withheld"}
                      {beside}
                    </td>
                  );
                const [amount, interval] = estimateText(measure, outcome, scale);
                const [change, doubt] = outcome.difference
                  ? estimateText(measure, outcome.difference, ofChanges, true)
                  : [];
                return (
                  <td key={id} className="numeric" data-tone={toneOf(measure, outcome)}>
                    {amount}
                    <small>{change === undefined ? interval : `${change}${doubt && ` (${doubt})`}`}</small>
                    {beside}
                  </td>
                );
              })}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
