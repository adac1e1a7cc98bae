import type { ReactElement } from "react";
import type { Task } from "../../../engine/model/task";
import { useScenario } from "../../state/project/current-scenario";
import { EffectList } from "./effect-list";
import { factsForModel } from "./facts";
import { WorldButton } from "./world-dialog";

type Props = { modelId: string; task: Task; onChange: (effects: Task["effects"]) => void };

/** What a task does to the world. */
export function TaskEffects({ modelId, task, onChange }: Props): ReactElement {
  const scenario = useScenario();
  if (!scenario)
    return (
      <p className="small soft">Set the stage on the Site tab, and tasks can then change things there.</p>
    );
  const choices = factsForModel(scenario, modelId);
  return (
    <>
      {choices.length === 0 && (
        <p className="small soft">
          A task can change something, such as a patient’s medications due. First give an object an attribute.
        </p>
      )}
      <EffectList
        key={task.id}
        ofTask
        choices={choices}
        effects={task.effects ?? []}
        onChange={(effects) => onChange(effects.length > 0 ? effects : undefined)}
      />
      <WorldButton size="small" className="world-aside" />
    </>
  );
}
