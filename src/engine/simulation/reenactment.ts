// One observed sequence, acted out on a scenario's site by the same engine that plays the model.
import { groupBy } from "../maps";
import { NO_WAIT } from "../model/assumed-timing";
import { newTask } from "../model/edit/editing";
import type { Model } from "../model/model";
import type { Occupation } from "../model/occupations";
import { MAIN_PROCEDURE } from "../model/procedure";
import { procedureOfTasks } from "../model/procedure-of-tasks";
import { behaviourIdOf } from "../model/routine";
import { type Task, type Timing, taskIdOf } from "../model/task";
import { bound } from "../protocol/bound";
import type { Protocol } from "../protocol/protocol";
import type { Vocabulary } from "../protocol/vocabulary";
import { guessStagingAtHome } from "../site/home-staging";
import { guessStaging } from "../site/staging";
import { quantile } from "../stats/distribution";
import type { Played } from "./anchors";
import { playedThrough } from "./run";
import type { Conduct, ResolvedScenario } from "./scenario/resolved";

/** `name` is the source's. Times count from the start of the sequence, and are NaN where it does not give them. */
export type ObservedStep = { name: string; startMs: number; endMs: number };

/** Without a length, it takes the model's usual time after she has walked there. */
export type ScriptStep = { name: string; lengthMs?: number; waitMs?: number };

/** What the steps are held against. `vocabulary` has the names that they go by. */
export type Held = { protocol: Protocol; vocabulary: Vocabulary };

/** Who acts it, in which job if not her own, about whom, and the time on the scenario's clock that its own times count from. */
export type Casting = {
  member: number;
  occupation?: Occupation;
  subject?: string;
  fromMs: number;
  held?: Held;
};

const lasting = (ms: number): Timing => ({
  ms: { family: "fixed", value: Math.max(0, Math.round(ms)) },
  origin: "observed",
});

/** A diary's activity is done as its behaviour's main task. What the model lacks is placed by its name. */
export function taskNamed({ tasks, routine }: Model, name: string): Task {
  const id = routine?.behaviours.find((each) => each.id === behaviourIdOf(name))?.mainTask ?? taskIdOf(name);
  return (
    tasks.find((task) => task.id === id) ??
    tasks.find((task) => task.name === name || task.standsFor?.includes(id)) ??
    newTask(id, name, routine ? guessStagingAtHome(name) : guessStaging(name))
  );
}

/** A step is cut short by one that overlaps it. Those that a coarse clock gives one start and no end share the time until the next. */
export function scriptOf(steps: ObservedStep[]): ScriptStep[] {
  const endsMs = steps.map(({ endMs }, step) => {
    const nextMs = steps[step + 1]?.startMs ?? Number.NaN;
    return Number.isNaN(endMs) || nextMs < endMs ? nextMs : endMs;
  });
  const known = (ms: number) => (ms >= 0 ? ms : undefined);
  const tied = groupBy(steps.keys(), (step) =>
    Number.isNaN(steps[step].endMs) ? steps[step].startMs : Number.NaN,
  );
  return steps.map(({ name, startMs, endMs }, step) => {
    const sharing = (Number.isNaN(endMs) && !Number.isNaN(startMs) && tied.get(startMs)) || [step];
    return {
      name,
      lengthMs: known((endsMs[sharing[sharing.length - 1]] - startMs) / sharing.length),
      waitMs: known(startMs - endsMs[step - 1]),
    };
  });
}

export function reenact(resolved: ResolvedScenario, steps: ObservedStep[], casting: Casting): Played {
  return actScript(resolved, scriptOf(steps), {
    ...casting,
    fromMs: casting.fromMs + (steps[0].startMs || 0),
  });
}

function conductOf(steps: ScriptStep[], { protocol, vocabulary }: Held): Conduct {
  const terms = steps.map(
    ({ name }) => vocabulary.find((term) => term.name === name) ?? { name, sources: [name] },
  );
  return { protocol: bound(protocol, [...terms, ...vocabulary]), nudges: [] };
}

/** Each step is a task of its own, so the steps of the trace and the tasks of its model go by the same numbers. */
export function actScript(
  { scenario, site, models }: ResolvedScenario,
  steps: ScriptStep[],
  { member, occupation, subject, fromMs, held }: Casting,
): Played {
  const model = models[member];
  const shown = steps.map(({ name }) => taskNamed(model, name));
  const tasks = shown.map(({ name, staging, duration }, step): Task => {
    const { lengthMs, waitMs } = steps[step];
    return {
      id: taskIdOf(String(step)),
      name,
      staging,
      duration: lasting(lengthMs ?? quantile(duration.ms, 0.5)),
      wait: waitMs ? lasting(waitMs) : NO_WAIT,
      durationIncludesTravel: lengthMs !== undefined,
    };
  });
  const conduct = held && [conductOf(steps, held)];
  const { id, name, seed, observationName, kinds, objects, cast } = scenario;
  const alone = {
    kind: "visits" as const,
    ...{ id, name, seed, observationName, kinds, objects, site: site.id },
    startMs: Math.round(fromMs),
    length: { observations: 1 },
    cast: [
      { ...cast[member], ...(occupation && { figure: occupation }), subjects: subject ? [subject] : [] },
    ],
  };
  const procedures = [procedureOfTasks(MAIN_PROCEDURE, name, tasks)];
  const script: Model = { id: model.id, name, tasks, inputs: [], inputTables: [], procedures };
  const trace = playedThrough({ scenario: alone, site, models: [script], conduct });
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
    resolved: {
      scenario: alone,
      site,
      models: [{ ...script, tasks: shown, routine: model.routine }],
      conduct,
    },
    trace,
  };
}
