// A routine's ordinary days, from the same simulator that the stage shows.

import { DAY_MS } from "../../calendar";
import { asRecorded } from "../../model/agenda/as-recorded";
import { type Episode, FIRST_DAY_MS } from "../../model/agenda/sample-days";
import type { Model } from "../../model/model";
import { behaviourIdOf } from "../../model/routine";
import { defaultScenario } from "../../simulation/default-scenario";
import { resolveScenario } from "../../simulation/resolve";
import { playedThrough } from "../../simulation/run";
import type { HomeScenario } from "../../simulation/scenario/scenario";
import { episodesOf } from "../as-log/traced-log";
import type { Home } from "./home";
import type { Doing } from "./measures";
import { doingsOf } from "./measures";

/** Whole weeks. Fewer would put a tenth of chance into how often something is done. */
export const DAYS_SIMULATED = 364;

export type Days = { days: number; seed: number; home?: Home };

/** Days with one resident and no incidents, from a Monday. An episode still under way at the end is cut short. */
export function simulatedEpisodes(model: Model, { days, seed, home }: Days): Episode[] {
  const { site, scenario } = home ?? defaultScenario(model, "home");
  const ordinary: HomeScenario = {
    ...scenario,
    kind: "home",
    seed,
    startMs: FIRST_DAY_MS,
    length: { ms: days * DAY_MS },
    cast: scenario.cast.filter((member) => member.model === model.id).slice(0, 1),
    incidents: [],
    cues: [],
    answers: [],
  };
  const resolved = resolveScenario({ sites: [site], models: [model] }, ordinary);
  const { agents, endMs } = playedThrough(resolved, { explains: false });
  return agents
    .flatMap((agent) => episodesOf(agent, endMs))
    .filter((episode) => episode.endMs > episode.startMs);
}

/** The same as a diary. A behaviour that was fitted to one of `activities` takes that name, however it was renamed. */
export function simulatedDoings(model: Model, days: Days, activities: string[]): Doing[] {
  const { routine } = model;
  if (!routine) return [];
  const names = routine.behaviours.map(
    ({ id, name }) => activities.find((activity) => behaviourIdOf(activity) === id) ?? name,
  );
  return doingsOf(asRecorded(routine, simulatedEpisodes(model, days)), names);
}
