import type { ReactNode } from "react";
import type { Problem } from "../../../../engine/experiments/study/problems";
import { listed } from "../../../../engine/text";

type Props = {
  problems: Problem[];
  scenarios: { id: string; name: string }[];
  action?: (problem: Problem) => ReactNode;
};

function outcomeOf({ scenarios: ids, measures }: Problem, scenarios: Props["scenarios"]): string {
  if (measures?.length === 0) return "";
  const names = scenarios.flatMap(({ id, name }) => (ids.includes(id) ? `“${name}”` : []));
  const whose = names.length < scenarios.length ? ` for ${listed(names)}` : "";
  return measures ? `What rests on it is withheld${whose}.` : `Every figure is withheld${whose}.`;
}

export function ProblemList({ problems, scenarios, action }: Props): ReactNode {
  return (
    <ul className="study-problems" aria-label="Problems">
      {problems.map((problem) => (
        <li key={JSON.stringify(problem)} className="study-problem">
          <span>
            {problem.message} {outcomeOf(problem, scenarios)}
          </span>
          {action?.(problem)}
        </li>
      ))}
    </ul>
  );
}
