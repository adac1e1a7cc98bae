import { defaultScenario } from "../engine/simulation/default-scenario";
import { stepsOf, taskOfStep } from "../engine/simulation/trace/moment";

export const fixed = (value) => ({ ms: { family: "fixed", value }, origin: "assumed" });

export function resolvedFor(model, changes = {}, setting = undefined) {
  const { site, scenario } = defaultScenario(model, setting);
  return { site, scenario: { ...scenario, ...changes }, models: [model] };
}

/** The task names of each observation that the first of the cast played. */
export function sequencesIn({ models }, { agents: [agent] }) {
  return Array.from(agent.observations.startMs, (_, row) => {
    const [first, after] = stepsOf(agent, row);
    return Array.from(
      { length: after - first },
      (_, step) => models[0].tasks[taskOfStep(agent, first + step)].name,
    );
  });
}
