import { type ReactElement, useMemo } from "react";
import { looseEnds } from "../../../engine/simulation/loose-ends";
import { counted } from "../../../engine/text";
import type { RunResult } from "../../../workers/simulation";
import { Button } from "../../controls/button";
import { Notice } from "../../controls/notice";
import { ForgetButton } from "../../panels/forget-button";
import { showTab } from "../../state/project/view";

/** Why the run stopped short, and what the scenario names that no longer exists. */
export function RunNotices({ run: { problem, problems, resolved } }: { run: RunResult }): ReactElement {
  const warnings = useMemo(
    () => [...new Set([...problems.map(({ message }) => message), ...looseEnds(resolved)])],
    [problems, resolved],
  );
  const openModel = (
    <Button size="small" onPress={() => showTab("Model")}>
      Open the model
    </Button>
  );
  return (
    <>
      {problem && (
        <div className="simulate-problem">
          <Notice tone="warning" actions={openModel}>
            The run stopped early. {problem}
          </Notice>
        </div>
      )}
      {warnings.length > 0 && (
        <div className="simulate-problem">
          <Notice tone="warning" actions={problems[0]?.stray && <ForgetButton problem={problems[0]} />}>
            {warnings[0]}{" "}
            {warnings.length > 1 && `${counted(warnings.length - 1, "more like it", "more like it")}.`}
          </Notice>
        </div>
      )}
    </>
  );
}
