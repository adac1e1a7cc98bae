import { DAY_MS } from "../calendar";
import { Refusal } from "../refusal";
import { resolveScenario } from "../simulation/resolve";
import type { ResolvedScenario } from "../simulation/scenario/resolved";
import { listed } from "../text";
import type { Project } from "./document/project";
import { playableModels } from "./document/versions";

export type RunChoices = { scenario?: string; seed?: number; days?: number };

/** The scenario with that name, or the first, with whatever is overruled. `called` names the project in refusals. */
export function chosenScenario(
  project: Project,
  called: string,
  { scenario: name, seed, days }: RunChoices,
): ResolvedScenario {
  const { scenarios, sites, protocol } = project;
  if (scenarios.length === 0)
    throw new Refusal(`“${called}” has no scenario yet. Open it in the studio and press Build model.`);
  const saved = scenarios.find((each) => name === undefined || each.name === name);
  if (!saved) {
    const names = scenarios.map((each) => `“${each.name}”`);
    throw new Refusal(`“${called}” has no scenario “${name}”. Choose ${listed(names, "or")}.`);
  }
  if (days !== undefined && !(days > 0)) throw new Refusal(`A run cannot last ${days} days.`);
  const chosen = days ? { ...saved, length: { ms: Math.ceil(days * DAY_MS) } } : saved;
  return resolveScenario(
    { sites, models: playableModels(project), protocol },
    { ...chosen, seed: seed ?? saved.seed },
  );
}
