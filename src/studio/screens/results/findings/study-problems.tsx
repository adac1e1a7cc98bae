import { type ReactNode, useMemo } from "react";
import type { Standing } from "../../../../engine/experiments/results";
import { problemsOfProject } from "../../../../engine/project/study-of";
import { Notice } from "../../../controls/notice";
import { ForgetButton } from "../../../panels/forget-button";
import { useProject } from "../../../state/project/store";
import { ProblemList } from "./problem-list";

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
        action={(problem) => <ForgetButton problem={problem} />}
      />
    </Notice>
  );
}
