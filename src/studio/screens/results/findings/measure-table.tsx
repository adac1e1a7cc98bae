import type { ReactElement } from "react";
import type { Comparison, MeasureOutcome } from "../../../../engine/experiments/comparison";
import { amountText, type Measure, scaleFor } from "../../../../engine/experiments/measures/measure";
import { directionOf } from "../../../../engine/experiments/sentences";
import type { OrderKept } from "../../../../engine/experiments/study/order";
import type { Estimate } from "../../../../engine/stats/intervals";
import { counted, formatShare } from "../../../../engine/text";
import { ColumnHeads } from "../../../controls/tables/column-heads";

/** "102 min (96 to 108)"; with `sign`, "+4 min (2 to 6)". */
export function estimateText(
  { unit }: Measure,
  { mean, low, high }: Estimate,
  sign = false,
): [amount: string, interval: string] {
  const scale = scaleFor(unit, sign ? Math.max(-low, high) : mean);
  // Neither the figure nor the near end of a clear difference may be rounded to nothing, and an interval may be lopsided.
  const sizes = [high - mean, mean - low, mean, ...(sign && low * high > 0 ? [low, high] : [])];
  const margin = low < high ? Math.min(...sizes.map(Math.abs).filter(Boolean)) : 0;
  const [middle, from, to] = [mean, low, high].map((amount) =>
    amountText(amount, scale, margin).replace("-", "−"),
  );
  const short = scale.short === "%" ? (sign ? " points" : "%") : scale.short && ` ${scale.short}`;
  return [`${sign && mean > 0 ? "+" : ""}${middle}${short}`, low === high ? "" : `${from} to ${to}`];
}

export function toneOf(
  { better }: Measure,
  { difference }: MeasureOutcome,
): "better" | "worse" | "differs" | "unclear" {
  const direction = difference ? directionOf(difference) : 0;
  if (direction === 0) return "unclear";
  return better ? (direction < 0 === (better === "less") ? "better" : "worse") : "differs";
}

type Props = { comparison: Comparison; observed?: OrderKept[]; onChoose?: (id: string) => void };

export function MeasureTable({
  comparison: { measures, scenarios },
  observed,
  onChoose,
}: Props): ReactElement {
  return (
    <table className="table measure-table">
      <ColumnHeads names={["Measure"]} numeric={scenarios.map(({ name }) => name)} />
      <tbody>
        {measures.map((measure) => {
          const seen = observed?.find((_, index) => measure.id === `order:${index}`);
          return (
            <tr key={measure.id}>
              <th scope="row">
                {onChoose ? (
                  <button type="button" className="link" onClick={() => onChoose(measure.id)}>
                    {measure.name}
                  </button>
                ) : (
                  measure.name
                )}
                {!!seen?.visits && (
                  <small>{`Observed: ${formatShare(seen.kept / seen.visits)} of ${counted(seen.visits, "visit")}`}</small>
                )}
              </th>
              {scenarios.map(({ id, withheld, outcomes: { [measure.id]: outcome } }) => {
                if (!outcome)
                  return (
                    <td key={id} className="numeric soft" title={withheld[measure.id]}>
                      {withheld[measure.id] && "Withheld"}
                    </td>
                  );
                const [amount, interval] = estimateText(measure, outcome);
                const [change, doubt] = outcome.difference
                  ? estimateText(measure, outcome.difference, true)
                  : [];
                return (
                  <td key={id} className="numeric" data-tone={toneOf(measure, outcome)}>
                    {amount}
                    <small>{change === undefined ? interval : `${change}${doubt && ` (${doubt})`}`}</small>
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
