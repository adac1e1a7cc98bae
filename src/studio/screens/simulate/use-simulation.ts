import { useMemo } from "react";
import { studyOf } from "../../../engine/experiments/study/study";
import { needsTuning } from "../../../engine/model/play/tuning";
import { modelsWith, scenarioWith, type Tried } from "../../../engine/project/edit/trial";
import { knownIn, problemsOfRun } from "../../../engine/project/study-of";
import type { AuditedSample } from "../../../engine/protocol/audited";
import { resolveScenario } from "../../../engine/simulation/resolve";
import { modelIdsOf, modelsIn, type Scenario } from "../../../engine/simulation/scenario/scenario";
import type { RunResult } from "../../../workers/simulation";
import { ask } from "../../jobs/lanes";
import type { Answered } from "../../jobs/use-answer";
import { useAnswer } from "../../jobs/use-answer";
import { currentProject, useProject } from "../../state/project/store";
import { played } from "../../views/graph/use-transitions";

/** Runs the scenario and its trial in a worker, and again whenever they, the site or a model change. Only an attended run stops to ask. */
export function useSimulation(
  saved: Scenario,
  trial: readonly Tried[],
  attended: boolean,
  audited?: AuditedSample[],
): Answered<RunResult> {
  const sites = useProject((project) => project.sites);
  const own = useProject((project) => project.models);
  const models = useMemo(() => modelsWith(own, trial), [own, trial]);
  const scenario = useMemo(() => scenarioWith(saved, trial), [saved, trial]);
  const versions = useProject((project) => project.versions);
  const study = useProject(studyOf);
  const protocol = useProject((project) => project.protocol);

  async function simulate(signal: AbortSignal): Promise<RunResult> {
    const project = { ...currentProject(), sites, models, versions, study };
    const { models: playable, protocol: checked } = knownIn(project);
    // Resolving tunes typed shares, which is work for a worker.
    await Promise.all(
      playable.filter((model) => modelIdsOf(scenario).includes(model.id) && needsTuning(model)).map(played),
    );
    const known = { sites, models: modelsIn([scenario], playable), protocol: checked, audited };
    // So is fitting a group or a leaning, or making the scenario's own changes.
    const resolved =
      audited?.length || scenario.changes?.length || scenario.cast.some(({ inputs }) => inputs?.length)
        ? await ask("simulation", (api) => api.resolveScenario(known, scenario), signal)
        : resolveScenario(known, scenario);
    const problems = problemsOfRun(project, scenario);
    const simulated = await ask(
      "simulation",
      (api) => api.simulate(resolved, study, attended, problems),
      signal,
    );
    return { ...simulated, resolved };
  }

  return useAnswer([scenario, attended, audited, sites, models, versions, study, protocol], simulate, {
    overtaken: "cancel",
  });
}
