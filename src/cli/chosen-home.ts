import { chosenScenario, type RunChoices } from "../engine/project/chosen-scenario";
import type { Project } from "../engine/project/document/project";
import { problemsOfRun } from "../engine/project/study-of";
import { Refusal } from "../engine/refusal";
import { isOfKind, type ResolvedScenario } from "../engine/simulation/scenario/resolved";
import type { HomeScenario } from "../engine/simulation/scenario/scenario";

/** A home without its own incidents and orders, as its monitor is tried. Its problems go to standard error. */
export function chosenHome(
  project: Project,
  path: string,
  choices: RunChoices,
): ResolvedScenario<HomeScenario> {
  const scenarios = project.scenarios.map((each) =>
    each.kind === "home" ? { ...each, incidents: [], cues: [] } : each,
  );
  const resolved = chosenScenario({ ...project, scenarios }, path, choices);
  if (!isOfKind(resolved, "home"))
    throw new Refusal(
      `“${resolved.scenario.name}” is not a home, so it has no monitor. Name one with --scenario.`,
    );
  for (const { message } of problemsOfRun(project, resolved.scenario)) console.error(message);
  return resolved;
}
