// One observed sequence, acted out on a scenario's site by the same engine that plays the model.
import { NO_WAIT } from "../model/assumed-timing";
import { newTask } from "../model/edit/editing";
import type { Model } from "../model/model";
import { MAIN_PROCEDURE } from "../model/procedure";
import { procedureOfTasks } from "../model/procedure-of-tasks";
import { behaviourIdOf } from "../model/routine";
import { type Task, type Timing, taskIdOf } from "../model/task";
import { guessStaging } from "../site/staging";
import { playedThrough } from "./run";
import type { ResolvedScenario } from "./scenario/resolved";
import type { Trace } from "./trace/trace";

/** `name` is the source's. Times count from the start of the sequence, and are NaN where it does not give them. */
export type ObservedStep = { name: string; startMs: number; endMs: number };

/** Who acts it, about whom, and the time on the scenario's clock that its own times count from. */
export type Casting = { member: number; subject?: string; fromMs: number };

const lasting = (ms: number): Timing => ({
  ms: { family: "fixed", value: Math.max(0, Math.round(ms)) },
  origin: "observed",
});

/** A diary's activity is done as its behaviour's main task. What the model lacks is placed by its name. */
function taskNamed({ tasks, routine }: Model, name: string): Task {
  const id = routine?.behaviours.find((each) => each.id === behaviourIdOf(name))?.mainTask ?? taskIdOf(name);
  return tasks.find((task) => task.id === id) ?? newTask(id, name, guessStaging(name));
}

/** A step with no times takes as long as the model draws for it. */
export function reenact(
  { scenario, site, models }: ResolvedScenario,
  steps: ObservedStep[],
  { member, subject, fromMs }: Casting,
): { resolved: ResolvedScenario; trace: Trace } {
  const model = models[member];
  const shown = steps.map(({ name }) => taskNamed(model, name));
  const endsMs = steps.map(({ endMs }, step) => {
    const nextMs = steps[step + 1]?.startMs ?? Number.NaN;
    return Number.isNaN(endMs) || nextMs < endMs ? nextMs : endMs;
  });
  const tasks = shown.map(({ name, staging, duration }, step): Task => {
    const [lengthMs, waitMs] = [endsMs[step] - steps[step].startMs, steps[step].startMs - endsMs[step - 1]];
    return {
      id: taskIdOf(String(step)),
      name,
      staging,
      duration: lengthMs >= 0 ? lasting(lengthMs) : duration,
      wait: waitMs > 0 ? lasting(waitMs) : NO_WAIT,
      durationIncludesTravel: lengthMs >= 0,
    };
  });
  const { id, name, seed, observationName, kinds, objects, cast } = scenario;
  const alone = {
    kind: "visits" as const,
    ...{ id, name, seed, observationName, kinds, objects, site: site.id },
    startMs: Math.round(fromMs + (steps[0].startMs || 0)),
    length: { observations: 1 },
    cast: [{ ...cast[member], subjects: subject ? [subject] : [] }],
  };
  const procedures = [procedureOfTasks(MAIN_PROCEDURE, name, tasks)];
  const script: Model = { id: model.id, name, tasks, inputs: [], inputTables: [], procedures };
  const trace = playedThrough({ scenario: alone, site, models: [script] });
  const [agent] = trace.agents;
  const ids = new Map(model.routine?.behaviours.map((each, index) => [each.id, index]));
  agent.behaviours = {
    rows: agent.steps.rows,
    startMs: agent.steps.startMs,
    endMs: agent.steps.endMs,
    behaviour: agent.steps.node.map((_, step) => ids.get(behaviourIdOf(steps[step].name)) ?? -1),
    firstStep: agent.steps.node.map((_, step) => step),
  };
  return {
    resolved: { scenario: alone, site, models: [{ ...script, tasks: shown, routine: model.routine }] },
    trace,
  };
}
