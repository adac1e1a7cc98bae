import { FlaskConical, Hospital, Play, Ruler } from "lucide-react";
import { type ReactElement, useState } from "react";
import { useStore } from "zustand";
import type { Model } from "../../../../engine/model/model";
import { Button } from "../../../controls/button";
import { EmptyState } from "../../../controls/empty-state";
import { Progress } from "../../../controls/progress";
import { Failure } from "../../../jobs/failure";
import { NothingToPlay } from "../../../panels/nothing-to-play";
import { useProject } from "../../../state/project/store";
import { StudyProblems } from "../findings/study-problems";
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
  const scenarios = useProject((project) => project.scenarios);
  const { running, error } = useStore(comparing.store);
  const standing = useStanding();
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
          <StudyProblems standing={standing} />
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
      {dialog === "measures" && <MeasuresDialog onClose={close} />}
    </div>
  );
}
