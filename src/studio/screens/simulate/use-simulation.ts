import { studyOf } from "../../../engine/experiments/study/study";
import { playableModels } from "../../../engine/project/document/versions";
import { problemsOfRun } from "../../../engine/project/study-of";
import { resolveScenario } from "../../../engine/simulation/resolve";
import type { Scenario } from "../../../engine/simulation/scenario/scenario";
import type { RunResult } from "../../../workers/simulation";
import { ask } from "../../jobs/lanes";
import type { Answered } from "../../jobs/use-answer";
import { useAnswer } from "../../jobs/use-answer";
import { currentProject, useProject } from "../../state/project/store";

/** Runs the scenario in a worker, and again whenever it, its site or a model changes. Only an attended run stops to ask. */
export function useSimulation(scenario: Scenario, attended: boolean): Answered<RunResult> {
  const sites = useProject((project) => project.sites);
  const models = useProject((project) => project.models);
  const versions = useProject((project) => project.versions);
  const study = useProject(studyOf);

  async function simulate(signal: AbortSignal): Promise<RunResult> {
    const resolved = resolveScenario({ sites, models: playableModels({ models, versions }) }, scenario);
    const problems = problemsOfRun({ ...currentProject(), sites, models, versions, study }, scenario);
    const simulated = await ask(
      "simulation",
      (api) => api.simulate(resolved, study, attended, problems),
      signal,
    );
    return { ...simulated, resolved };
  }

  return useAnswer([scenario, attended, sites, models, versions, study], simulate, { overtaken: "cancel" });
}
