import { DAY_MS, dayOf } from "../../calendar";
import { isoDate } from "../../log/format-time";
import { logFromObservations, type Observation } from "../../log/from-observations";
import type { Log } from "../../log/log";
import { groupBy } from "../../maps";
import { asRecorded } from "../../model/agenda/as-recorded";
import type { Episode } from "../../model/agenda/sample-days";
import { inputName } from "../../model/names";
import type { Routine } from "../../model/routine";
import { valueText } from "../../model/sentences";
import type { ResolvedScenario } from "../../simulation/scenario/resolved";
import { stepsOf, taskOfStep } from "../../simulation/trace/moment";
import type { AgentTrack, Trace } from "../../simulation/trace/trace";
import { unusedName } from "../../text";

/** A run as an observer would have written it down. A step that had not ended with the run is left out. */
export function tracedSteps(resolved: ResolvedScenario, trace: Trace): Log {
  return logFromObservations(observationsIn(resolved, trace), "calendar");
}

function* observationsIn({ scenario, models }: ResolvedScenario, trace: Trace): Generator<Observation> {
  for (const [index, agent] of trace.agents.entries()) {
    const [{ name }, model] = [scenario.cast[index], models[index]];
    const { startMs, endMs } = agent.steps;
    for (const [row, subject] of agent.observations.subject.entries()) {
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
      yield { name: `${trace.agents.length > 1 ? `${name} ` : ""}${row + 1}`, steps, attributes };
    }
  }
}

/** What one of the cast did, as her diary would have it. A behaviour that had not ended with the run is left out. */
function tracedEpisodes(routine: Routine, agent: AgentTrack, endMs: number): Episode[] {
  return asRecorded(routine, episodesOf(agent)).filter((episode) => episode.endMs <= endMs);
}

/** Any that is still under way at `untilMs` is cut short there. */
export function episodesOf({ behaviours }: AgentTrack, untilMs = Number.POSITIVE_INFINITY): Episode[] {
  return Array.from(behaviours.behaviour, (behaviour, row) => ({
    behaviour,
    startMs: behaviours.startMs[row],
    endMs: Math.min(untilMs, behaviours.endMs[row]),
  }));
}

/** A routine gives an observation for each date. Otherwise each of the cast has one, with a step for each procedure played. */
export function tracedBehaviours({ scenario, models }: ResolvedScenario, trace: Trace): Log {
  const observations = trace.agents.flatMap((agent, index): Observation[] => {
    const [{ name }, { routine, procedures }] = [scenario.cast[index], models[index]];
    if (!routine) {
      const { startMs, endMs } = agent.observations;
      const steps = Array.from(startMs, (_, row) => ({
        task: procedures[0].name,
        startMs: startMs[row],
        endMs: endMs[row],
      }));
      return [{ name, steps: steps.filter((step) => step.endMs <= trace.endMs) }];
    }
    const days = groupBy(tracedEpisodes(routine, agent, trace.endMs), ({ startMs }) => dayOf(startMs));
    return [...days].map(([day, episodes]) => ({
      name: `${trace.agents.length > 1 ? `${name} ` : ""}${isoDate(day * DAY_MS)}`,
      steps: episodes.map(({ behaviour, ...times }) => ({
        task: routine.behaviours[behaviour].name,
        ...times,
      })),
    }));
  });
  return logFromObservations(observations, "calendar");
}
