import { CircleCheck } from "lucide-react";
import type { ReactElement } from "react";
import { type ModelProblem, problemsOf } from "../../../../engine/model/edit/problems";
import type { Model } from "../../../../engine/model/model";
import { Button } from "../../../controls/button";
import { EmptyState } from "../../../controls/empty-state";
import { goTo, useEditor } from "../../../state/project/editor-state";
import { apply } from "../editing/apply";

export function ProblemNotice({
  problem,
  onShow,
}: {
  problem: ModelProblem;
  onShow?: () => void;
}): ReactElement {
  const { message, advice, fix, procedure } = problem;
  return (
    <div className="problem">
      <p>
        <strong>{message}</strong> {advice}
      </p>
      <div className="row">
        {onShow && (
          <Button size="small" onPress={onShow}>
            Show me
          </Button>
        )}
        {fix && (
          <Button size="small" onPress={() => apply(fix.label, (model) => fix.edit(model, procedure))}>
            {fix.label}
          </Button>
        )}
      </div>
    </div>
  );
}

function show({ node, procedure, rule }: ModelProblem): void {
  goTo({ nodes: [node] }, procedure);
  useEditor.setState({ rule });
}

export function ProblemsPanel({ model }: { model: Model }): ReactElement {
  const problems = problemsOf(model);
  if (problems.length === 0) {
    return (
      <EmptyState icon={CircleCheck} title="No problems">
        Every step can be reached and can lead to the end, and every rule can fire.
      </EmptyState>
    );
  }
  return (
    <div className="inspector">
      {problems.map((problem) => (
        <ProblemNotice
          key={`${problem.procedure} ${problem.node} ${problem.message}`}
          problem={problem}
          onShow={() => show(problem)}
        />
      ))}
      <p className="small soft">The model is saved all the same.</p>
    </div>
  );
}
