import { type ReactElement, useMemo } from "react";
import { obstacleToTrial } from "../../../../engine/experiments/trials/trials";
import type { Project } from "../../../../engine/project/document/project";
import { experimentIn } from "../../../../engine/project/study-of";
import { resolveScenario } from "../../../../engine/simulation/resolve";
import type { IncidentKind } from "../../../../engine/simulation/scenario/incident";
import { INCIDENT_KINDS, INCIDENT_TRAITS } from "../../../../engine/simulation/scenario/incident";
import { Checkbox } from "../../../controls/fields/switch";
import { useProject } from "../../../state/project/store";
import { changeStudy, useStudy } from "./study-state";

/** For each kind of incident, why the baseline cannot be tried with it. */
function obstaclesIn(project: Project): (string | undefined)[] {
  const experiment = experimentIn(project);
  const { scenario } = experiment.arms[0];
  if (scenario.kind !== "home") return [];
  const resolved = resolveScenario(experiment, scenario);
  return INCIDENT_KINDS.map((kind) => obstacleToTrial(kind, resolved, experiment.trials));
}

/** The incidents that a home is tried with. */
export function IncidentChoices(): ReactElement {
  const project = useProject((whole) => whole);
  const obstacles = useMemo(() => obstaclesIn(project), [project]);
  const { incidents = INCIDENT_KINDS } = useStudy();
  function choose(kind: IncidentKind, isOn: boolean): void {
    const chosen = INCIDENT_KINDS.filter((each) => (each === kind ? isOn : incidents.includes(each)));
    changeStudy("Change the incidents to try", { incidents: chosen });
  }
  return (
    <div className="incident-choices">
      {INCIDENT_KINDS.map((kind, index) => (
        <Checkbox
          key={kind}
          isOn={incidents.includes(kind) && !obstacles[index]}
          isDisabled={!!obstacles[index]}
          onChange={(isOn) => choose(kind, isOn)}
        >
          {INCIDENT_TRAITS[kind].label}{" "}
          {obstacles[index] && <span className="small">({obstacles[index]})</span>}
        </Checkbox>
      ))}
    </div>
  );
}
