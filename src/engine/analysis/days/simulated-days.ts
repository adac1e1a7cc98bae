// A routine's ordinary days, from the same simulator that the stage shows.
import type { Model } from "../../model/model";
import { asRecorded } from "../../model/routine/as-recorded";
import { DAY_MS } from "../../model/routine/calendar";
import { behaviourIdOf } from "../../model/routine/routine";
import { type Episode, FIRST_DAY_MS } from "../../model/routine/sample-days";
import { defaultScenario } from "../../simulation/default-scenario";
import { productionOf, startRun } from "../../simulation/run";
import type { Scenario } from "../../simulation/scenario";
import type { Home } from "./home";
import type { Doing } from "./measures";

export type Days = { days: number; seed: number; home?: Home };

/** She is alone and nothing befalls her. They start on a Monday, and what is under way as they end is cut short. */
export function simulatedEpisodes(model: Model, { days, seed, home }: Days): Episode[] {
  const { site, scenario } = home ?? defaultScenario(model, "home");
  const resident = scenario.cast.find((member) => member.model === model.id) ?? scenario.cast[0];
  const ordinary: Scenario = {
    ...scenario,
    seed,
    startMs: FIRST_DAY_MS,
    length: { ms: days * DAY_MS },
    cast: [{ ...resident, model: model.id }],
    incidents: [],
    cues: [],
    answers: [],
  };
  const run = startRun(productionOf({ sites: [site], models: [model] }, ordinary), { explains: false });
  run.advance();
  const { agents, endMs } = run.trace();
  const { behaviours } = agents[0];
  return Array.from(behaviours.behaviour, (behaviour, row) => ({
    behaviour,
    startMs: behaviours.startMs[row],
    endMs: Math.min(endMs, behaviours.endMs[row]),
  })).filter((episode) => episode.endMs > episode.startMs);
}

/** The same as a diary. A behaviour that was fitted to one of `activities` takes that name, however it was renamed. */
export function simulatedDoings(model: Model, days: Days, activities: string[]): Doing[] {
  const { routine } = model;
  if (!routine) return [];
  const names = routine.behaviours.map(
    ({ id, name }) => activities.find((activity) => behaviourIdOf(activity) === id) ?? name,
  );
  return asRecorded(routine, simulatedEpisodes(model, days)).map(({ behaviour, startMs, endMs }) => ({
    activity: names[behaviour],
    startMs,
    endMs,
  }));
}
