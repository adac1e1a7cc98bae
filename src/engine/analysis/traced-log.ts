import { unusedName } from "../log/clean-table";
import { logFromObservations, type Observation } from "../log/from-observations";
import type { Log } from "../log/log";
import { inputName } from "../model/names";
import { valueText } from "../model/sentences";
import { stepsOf, taskOfStep } from "../simulation/moment";
import type { Production } from "../simulation/run";
import type { Trace } from "../simulation/trace";

/** A run as an observer would have written it down. A step that had not ended with the run is left out. */
export function tracedSteps({ scenario, models }: Production, trace: Trace): Log {
  const observations = trace.agents.flatMap((agent, index) => {
    const [{ name }, model] = [scenario.cast[index], models[index]];
    const { startMs, endMs } = agent.steps;
    return Array.from(agent.observations.subject, (subject, row): Observation => {
      const [first, after] = stepsOf(agent, row);
      const steps = Array.from({ length: after - first }, (_, offset) => first + offset)
        .filter((step) => endMs[step] <= trace.endMs)
        .map((step) => ({
          task: model.tasks[taskOfStep(agent, step)].name,
          startMs: startMs[step],
          endMs: endMs[step],
        }));
      const attributes = new Map([["agent", name]]);
      if (subject >= 0) attributes.set("subject", scenario.objects[subject].name);
      for (const [id, value] of agent.inputs[row]) {
        attributes.set(unusedName(inputName(model, id), [...attributes.keys()]), valueText(value));
      }
      return { name: `${trace.agents.length > 1 ? `${name} ` : ""}${row + 1}`, steps, attributes };
    });
  });
  return logFromObservations(observations, "calendar");
}

/** One observation for each of the cast, whose steps are the procedures that she played from start to end. */
export function tracedBehaviours({ scenario, models }: Production, trace: Trace): Log {
  const observations = trace.agents.map(({ observations: { startMs, endMs } }, index) => ({
    name: scenario.cast[index].name,
    steps: Array.from(startMs, (_, row) => ({
      task: models[index].procedures[0].name,
      startMs: startMs[row],
      endMs: endMs[row],
    })).filter((step) => step.endMs <= trace.endMs),
  }));
  return logFromObservations(observations, "calendar");
}
