import { type ReactElement, useState } from "react";
import { vocabularyPlayed } from "../../../../engine/experiments/study/unheeded";
import type { TaskId } from "../../../../engine/model/task";
import { shiftOf } from "../../../../engine/simulation/scenario/scenario";
import { Dialog } from "../../../controls/dialog";
import {
  ProtocolButtons,
  ProtocolDialog,
  type ProtocolPart,
} from "../../../panels/protocol/protocol-buttons";
import { StandardsEditor } from "../../../panels/protocol/standards-editor";
import { useProtocol } from "../../../state/project/protocol";
import { commit, useProject } from "../../../state/project/store";
import { IncidentChoices } from "../study/incident-choices";
import { changeStudy, usePlayedModels, useStudy } from "../study/study-state";
import { TaskPicker, tasksIn } from "../study/task-picker";
import { ContaminationFields } from "./contamination-fields";

/** Which tasks count as medication is a definition, so a change applies to every scenario. */
function setMedicationTasks(medicationTasks: TaskId[]): void {
  commit("Change what counts as medication", ({ scenarios }) => {
    for (const shift of scenarios.flatMap((each) => shiftOf(each) ?? []))
      Object.assign(shift, {
        medicationTasks,
        careTasks: shift.careTasks.filter((id) => !medicationTasks.includes(id)),
      });
  });
}

const ALWAYS = {
  visits:
    "A visit's length, steps, time at the bedside and walking, and touches of the patient with unclean hands",
  home: "False alarms, sleep, time out of the home, walking, and how often these incidents are caught",
  shift:
    "Round length, late medications, call response, interruptions, queues, time at the bedside, walking, workload and overtime",
};

function ProtocolFields(): ReactElement {
  const [part, open] = useState<ProtocolPart>();
  const [protocol, played, scenarios] = [
    useProtocol(),
    usePlayedModels(),
    useProject((project) => project.scenarios),
  ];
  const terms = vocabularyPlayed({ scenarios, models: played, protocol });
  const vocabulary = terms.filter(
    (term, index) => terms.findIndex(({ name }) => name === term.name) === index,
  );
  return (
    <>
      <div className="row">
        <div className="grow">
          <h3>Standards</h3>
          <p className="small soft">
            They are those of the audit on Data, and are shown beside what was observed.
          </p>
        </div>
        <ProtocolButtons onOpen={open} />
      </div>
      <StandardsEditor vocabulary={vocabulary} />
      <ContaminationFields />
      {part && <ProtocolDialog part={part} vocabulary={vocabulary} onClose={() => open(undefined)} />}
    </>
  );
}

export function MeasuresDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { tasks } = useStudy();
  const models = usePlayedModels();
  const baseline = useProject(({ scenarios }) => scenarios[0]);
  const shift = shiftOf(baseline);
  return (
    <Dialog wide title="What to measure" onClose={onClose} hasDone>
      <p className="soft">{ALWAYS[baseline.kind]} are always measured.</p>
      {baseline.kind === "home" && <IncidentChoices />}
      <div className="field-pair">
        {shift && (
          <TaskPicker
            label="Tasks that count as giving medication"
            tasks={tasksIn(models)}
            chosen={shift.medicationTasks}
            onChange={setMedicationTasks}
          />
        )}
        <TaskPicker
          label="Also count and time these tasks"
          tasks={tasksIn(models, baseline)}
          chosen={tasks}
          onChange={(chosen) => changeStudy("Change measured tasks", { tasks: chosen })}
        />
      </div>
      {baseline.kind !== "home" && <ProtocolFields />}
    </Dialog>
  );
}
