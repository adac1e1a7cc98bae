import type { ReactNode } from "react";
import type { Problem } from "../../engine/experiments/study/problems";
import { withoutStray } from "../../engine/project/study-of";
import { Button } from "../controls/button";
import { currentProject, replaceProject } from "../state/project/store";

/** For a problem that is settled by no longer naming what has gone. */
export function ForgetButton({ problem }: { problem: Problem }): ReactNode {
  if (!problem.stray) return null;
  const forget = () => replaceProject("Take out what has gone", withoutStray(currentProject(), problem));
  return (
    <Button size="small" onPress={forget}>
      Take it out
    </Button>
  );
}
