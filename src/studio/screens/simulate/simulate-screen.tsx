import { CircleAlert } from "lucide-react";
import { type ReactElement, useDeferredValue, useEffect } from "react";
import type { Scenario } from "../../../engine/simulation/scenario/scenario";
import { Button } from "../../controls/button";
import { EmptyState } from "../../controls/empty-state";
import { Notice } from "../../controls/notice";
import { Progress } from "../../controls/progress";
import { errorText } from "../../jobs/failure";
import { NothingToPlay } from "../../panels/nothing-to-play";
import { useModel } from "../../state/project/current-model";
import { useScenario } from "../../state/project/current-scenario";
import type { Replay } from "../../state/project/replay";
import { endReplay, useReplay } from "../../state/project/replay";
import { showTab } from "../../state/project/view";
import { EditableRun } from "./editable-run";
import { type Change, reminderOf, useTrial } from "./stepping-in/trial";
import { TrialBar } from "./stepping-in/trial-bar";
import { useSimulation } from "./use-simulation";

type SimulationProps = { scenario: Scenario; modelId: string; replay?: Replay };

const NO_TRIAL: Change[] = [];

function Simulation({ scenario, modelId, replay }: SimulationProps): ReactElement {
  const own = useTrial(scenario.id);
  const trial = replay ? NO_TRIAL : own;
  useEffect(() => reminderOf(scenario.id), [scenario.id]);
  const {
    answer: run,
    error,
    isStale,
    cancel,
    retry,
  } = useSimulation(scenario, trial, !replay, replay?.audited);
  // The run is first drawn in slices, between which the page can answer.
  const isOpen = useDeferredValue(run !== undefined);
  if (error) {
    return (
      <>
        <TrialBar scenario={scenario.id} trial={trial} />
        <EmptyState
          icon={CircleAlert}
          title="The run did not finish"
          actions={<Button onPress={retry}>Run it again</Button>}
        >
          {errorText(error)}
        </EmptyState>
      </>
    );
  }
  return (
    <>
      {isOpen && run && <EditableRun run={run} modelId={modelId} trial={trial} replay={replay} />}
      {isStale && (
        <div className="simulate-progress card">
          <Progress message="Running the simulation" onCancel={cancel} />
        </div>
      )}
    </>
  );
}

export default function SimulateScreen(): ReactElement {
  const model = useModel();
  const scenario = useScenario();
  const { replay } = useReplay();
  if (!model || !scenario) return <NothingToPlay />;
  if (!replay) return <Simulation key={scenario.id} scenario={scenario} modelId={model.id} />;
  const actions = (
    <>
      <Button size="small" onPress={() => showTab("Results")}>
        Back to the results
      </Button>
      <Button size="small" variant="quiet" onPress={endReplay}>
        Play my own scenario
      </Button>
    </>
  );
  return (
    <>
      <div className="simulate-problem">
        <Notice actions={actions}>{replay.about}</Notice>
      </div>
      <Simulation scenario={replay.scenario} modelId={model.id} replay={replay} />
    </>
  );
}
