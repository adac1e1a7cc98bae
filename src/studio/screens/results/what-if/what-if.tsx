import { FlaskConical, Hospital, Play, Ruler } from "lucide-react";
import { type ReactElement, useMemo, useState } from "react";
import { useStore } from "zustand";
import type { Model } from "../../../../engine/model/model";
import { problemsOfProject } from "../../../../engine/project/study-of";
import { Button } from "../../../controls/button";
import { EmptyState } from "../../../controls/empty-state";
import { Notice } from "../../../controls/notice";
import { Progress } from "../../../controls/progress";
import { Failure } from "../../../jobs/failure";
import { ForgetButton } from "../../../panels/forget-button";
import { NothingToPlay } from "../../../panels/nothing-to-play";
import { useProject } from "../../../state/project/store";
import { FindingsView } from "./findings/findings-view";
import { ProblemList } from "./findings/problem-list";
import { MeasuresDialog } from "./measures-dialog";
import { RunFields } from "./run-fields";
import { ScenarioDialog } from "./scenario/scenario-dialog";
import { ScenarioList } from "./scenario-list";
import { ShiftDialog } from "./shift-dialog";
import { comparing, runComparison, useIsOutdated } from "./study-state";
import { SweepFields } from "./sweep-fields";
import "../../model/inspector/inspector.css";
import "./what-if.css";

export default function WhatIf({ model }: { model: Model }): ReactElement {
  const project = useProject((whole) => whole);
  const { scenarios } = project;
  const { result: findings, running, error } = useStore(comparing.store);
  const isOutdated = useIsOutdated(findings);
  // Some problems show only in a run.
  const ofTheRun = isOutdated ? undefined : findings?.comparison.problems;
  const problems = useMemo(() => ofTheRun ?? problemsOfProject(project), [ofTheRun, project]);
  const [dialog, setDialog] = useState<"shift" | "measures" | { scenario: string }>();
  const close = () => setDialog(undefined);
  const edited = scenarios.find(({ id }) => typeof dialog === "object" && id === dialog.scenario);
  if (scenarios.length === 0) return <NothingToPlay />;

  return (
    <div className="what-if">
      <aside aria-label="The study">
        <div className="inspector">
          <ScenarioList onEdit={(scenario) => setDialog({ scenario })} />
          {!scenarios[0].shift && (
            <Button icon={Hospital} onPress={() => setDialog("shift")}>
              Turn into a ward shift
            </Button>
          )}
          <Button icon={Ruler} onPress={() => setDialog("measures")}>
            What to measure
          </Button>
          <SweepFields />
          <RunFields />
        </div>
        <footer>
          {running ? (
            <Progress {...running} />
          ) : (
            <Button variant="primary" icon={Play} onPress={() => void runComparison()}>
              Run the comparison
            </Button>
          )}
        </footer>
      </aside>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a page that scrolls must be reachable by keyboard */}
      <div className="results" tabIndex={0}>
        <div className="results-page" aria-busy={!!running}>
          <Failure error={error} />
          {problems.length > 0 && (
            <Notice tone="warning">
              <ProblemList
                problems={problems}
                scenarios={scenarios}
                action={(problem) => <ForgetButton problem={problem} />}
              />
            </Notice>
          )}
          {isOutdated && !running && (
            <Notice
              tone="warning"
              actions={
                <Button size="small" onPress={() => void runComparison()}>
                  Run again
                </Button>
              }
            >
              These results are out of date: a scenario, a model, a plan or the study has changed since.
              Saving a report, a table or a chart runs the comparison again first.
            </Notice>
          )}
          {findings ? (
            <FindingsView findings={findings} isOutdated={isOutdated} />
          ) : (
            <EmptyState icon={FlaskConical} title="What would happen if…">
              {scenarios.length > 1
                ? "Run the comparison. Each scenario is played many times with the same luck, and you are told how it differs from the baseline, and how surely."
                : "Press Try a change to copy the baseline and alter anything in it. Then run the comparison, to learn what the change does and how surely."}
            </EmptyState>
          )}
        </div>
      </div>
      {edited && <ScenarioDialog scenario={edited} onClose={close} />}
      {dialog === "shift" && <ShiftDialog model={model} onClose={close} />}
      {dialog === "measures" && <MeasuresDialog model={model} onClose={close} />}
    </div>
  );
}
