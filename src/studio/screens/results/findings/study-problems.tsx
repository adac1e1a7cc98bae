import { type ReactNode, useMemo } from "react";
import type { Standing } from "../../../../engine/experiments/results";
import type { Problem } from "../../../../engine/experiments/study/problems";
import { problemsOfProject } from "../../../../engine/project/study-of";
import { Button } from "../../../controls/button";
import { Notice } from "../../../controls/notice";
import { ForgetButton } from "../../../panels/forget-button";
import { changeProtocol, useProtocol } from "../../../state/project/protocol";
import { useProject } from "../../../state/project/store";
import { ProblemList } from "./problem-list";

function CountButton({ task, standards: alike }: NonNullable<Problem["unheeded"]>): ReactNode {
  const { standards } = useProtocol();
  const counting = standards.map((each) =>
    alike.includes(each.id) ? { ...each, tasks: [...each.tasks, task] } : each,
  );
  if (alike.length === 0) return null;
  return (
    <Button size="small" onPress={() => changeProtocol(`Count “${task}”`, { standards: counting })}>
      Count it like the others
    </Button>
  );
}

export function StudyProblems({ standing }: { standing: Standing | undefined }): ReactNode {
  const project = useProject((whole) => whole);
  const problems = useMemo(() => {
    const known = problemsOfProject(project);
    // Some problems show only in a run.
    const ofTheRun = standing?.changed.length === 0 ? standing.comparison.problems : [];
    return [...known, ...ofTheRun.filter(({ message }) => !known.some((each) => each.message === message))];
  }, [standing, project]);
  if (problems.length === 0) return null;
  return (
    <Notice tone="warning">
      <ProblemList
        problems={problems}
        scenarios={project.scenarios}
        action={(problem) =>
          problem.unheeded ? <CountButton {...problem.unheeded} /> : <ForgetButton problem={problem} />
        }
      />
    </Notice>
  );
}
