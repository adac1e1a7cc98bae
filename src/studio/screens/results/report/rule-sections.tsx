import type { ReactNode } from "react";
import { ruleScoresOf } from "../../../../engine/experiments/trials/rule-scores";
import { ColumnHeads } from "../../../controls/tables/column-heads";
import type { Bench, Column } from "../findings/bench-columns";
import { RULE_HEADS, RuleCells, TogetherRow } from "../findings/rule-cells";

function RuleSection({
  title,
  column: { tallies, at, rules = [] },
}: {
  title: string;
  column: Column;
}): ReactNode {
  const scores = ruleScoresOf(tallies, at);
  if (!scores) return null;
  return (
    <section>
      <h3>{title}</h3>
      <table aria-label={title}>
        <ColumnHeads names={["Raises an alarm on", ...RULE_HEADS]} />
        <tbody>
          {rules.map(({ id, sentence, isFor, needs }) => {
            const score = scores.rules.find((each) => each.id === id);
            return (
              <tr key={id}>
                <th scope="row">{sentence}</th>
                {score && !needs ? (
                  <RuleCells score={score} isFor={isFor} />
                ) : (
                  <td colSpan={RULE_HEADS.length}>It needs {needs}.</td>
                )}
              </tr>
            );
          })}
          <TogetherRow together={scores.together} span={1} />
        </tbody>
      </table>
    </section>
  );
}

export function RuleSections({ fitted, alone }: Bench): ReactNode {
  return (
    <>
      <RuleSection title="Each alarm rule" column={fitted} />
      {alone && <RuleSection title="Each alarm rule, if she lived alone" column={alone} />}
    </>
  );
}
