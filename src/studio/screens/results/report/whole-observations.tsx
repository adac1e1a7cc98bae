import type { ReactElement } from "react";
import { worthTelling } from "../../../../engine/analysis/fit/comparison";
import { howCompared, type TrustReport } from "../../../../engine/analysis/fit/trust";
import { Points } from "../../../panels/report/parts";
import { remarkOn } from "../fit/differences";
import { supportSentences } from "../fit/support-sentences";

const FEWEST_STEPS = 3;
const MOST_STEPS = 8;

export function WholeObservations({ report }: { report: TrustReport }): ReactElement {
  const { verdict, compared, ownChanges, steps, essentialSteps, orders, length, duration } = report;
  const aboutSteps = worthTelling(steps.differences, FEWEST_STEPS);
  const told = [
    essentialSteps ?? [],
    aboutSteps.slice(0, MOST_STEPS),
    orders ? [orders.overall, ...worthTelling(orders.differences, 0)] : [],
    length.difference,
    duration?.difference ?? [],
  ].flat();
  const sentences = told.map((difference) => {
    const remark = remarkOn(difference);
    return [difference.sentence, remark && `(${remark}.)`, difference.yardstick].filter(Boolean).join(" ");
  });
  const untold = aboutSteps.length - MOST_STEPS;
  const support = supportSentences(report);
  return (
    <>
      <p>
        <strong>{verdict.sentence}</strong> {howCompared(compared)}
      </p>
      <Points items={[...ownChanges, ...sentences]} />
      {untold > 0 && (
        <p>
          Of the tasks that clearly differ, these are the worst {MOST_STEPS} of {aboutSteps.length}.
        </p>
      )}
      {support && (
        <>
          <h3>What so few {compared.noun}s do and do not show</h3>
          <Points items={[...support.firm, ...support.weak].map(({ lead, text }) => `${lead}: ${text}`)} />
        </>
      )}
    </>
  );
}
