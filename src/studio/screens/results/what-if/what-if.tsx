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
import { ProblemList } from "../findings/problem-list";
import { OutOfDate } from "../study/out-of-date";
import { comparing, runComparison, useStanding } from "../study/study-state";
import { FindingsView } from "./findings-view";
import { MeasuresDialog } from "./measures-dialog";
import { RunFields } from "./run-fields";
import { ScenarioDialog } from "./scenario/scenario-dialog";
import { ScenarioList } from "./scenario-list";
import { ShiftDialog } from "./shift-dialog";
import { SweepFields } from "./sweep-fields";
import "../../../controls/section.css";
import "./what-if.css";

export default function WhatIf({ model }: { model: Model }): ReactElement {
  const project = useProject((whole) => whole);
  const { scenarios } = project;
  const { running, error } = useStore(comparing.store);
  const standing = useStanding();
  const problems = useMemo(() => {
    const known = problemsOfProject(project);
    // Some problems show only in a run.
    const ofTheRun = standing?.changed.length === 0 ? standing.comparison.problems : [];
    return [...known, ...ofTheRun.filter(({ message }) => !known.some((each) => each.message === message))];
  }, [standing, project]);
  const [dialog, setDialog] = useState<"shift" | "measures" | { scenario: string }>();
  const close = () => setDialog(undefined);
  const edited = scenarios.find(({ id }) => typeof dialog === "object" && id === dialog.scenario);
  if (scenarios.length === 0) return <NothingToPlay />;

  return (
    <div className="what-if">
      <aside aria-label="The study">
        <div className="inspector">
          <ScenarioList onEdit={(scenario) => setDialog({ scenario })} />
          {scenarios[0].kind === "visits" && (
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
          <h2 className="visually-hidden">What would happen if…</h2>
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
          <OutOfDate standing={standing} />
          {standing ? (
            <FindingsView {...standing} />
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
