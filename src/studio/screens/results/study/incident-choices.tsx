import { type ReactElement, useMemo } from "react";
import { AFTER_FALLS, incidentsToTry } from "../../../../engine/experiments/study/study";
import { obstacleToTrial } from "../../../../engine/experiments/trials/trials";
import type { Project } from "../../../../engine/project/document/project";
import { experimentIn } from "../../../../engine/project/study-of";
import { resolveScenario } from "../../../../engine/simulation/resolve";
import type { AfterFall, IncidentKind } from "../../../../engine/simulation/scenario/incident";
import { AFTER_FALL, INCIDENT_KINDS, INCIDENT_TRAITS } from "../../../../engine/simulation/scenario/incident";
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
  const { kinds: incidents, afterFall, wandersOut } = incidentsToTry(useStudy());
  const isTried = (kind: IncidentKind) =>
    incidents.includes(kind) && !obstacles[INCIDENT_KINDS.indexOf(kind)];
  function choose(kind: IncidentKind, isOn: boolean): void {
    const chosen = INCIDENT_KINDS.filter((each) => (each === kind ? isOn : incidents.includes(each)));
    changeStudy("Change the incidents to try", { incidents: chosen });
  }
  function chooseAfterFall(sort: AfterFall, isOn: boolean): void {
    const chosen = AFTER_FALLS.filter((each) => (each === sort ? isOn : afterFall.includes(each)));
    changeStudy("Change what she does after a fall", { afterFall: chosen });
  }
  return (
    <>
      <div className="incident-choices">
        {INCIDENT_KINDS.map((kind, index) => (
          <Checkbox
            key={kind}
            isOn={isTried(kind)}
            isDisabled={!!obstacles[index]}
            onChange={(isOn) => choose(kind, isOn)}
          >
            {INCIDENT_TRAITS[kind].label}{" "}
            {obstacles[index] && <span className="small">({obstacles[index]})</span>}
          </Checkbox>
        ))}
      </div>
      <div className="incident-choices">
        <span className="soft">After a fall she</span>
        {AFTER_FALLS.map((sort) => (
          <Checkbox
            key={sort}
            isOn={afterFall.includes(sort)}
            isDisabled={!isTried("fall") || afterFall.every((each) => each === sort)}
            onChange={(isOn) => chooseAfterFall(sort, isOn)}
          >
            {AFTER_FALL[sort]}
          </Checkbox>
        ))}
        <span className="soft">When she wanders she</span>
        <Checkbox
          isOn={wandersOut}
          isDisabled={!isTried("night-wandering")}
          onChange={(isOn) =>
            changeStudy("Change where she wanders", { wandersOut: isOn, wandersAtAnyHour: undefined })
          }
        >
          Goes out every second time
        </Checkbox>
      </div>
    </>
  );
}
