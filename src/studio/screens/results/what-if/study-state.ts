// The project's study, and the last comparison that was run. The comparison is not saved: the same seed repeats it.
import { dequal } from "dequal";
import { useMemo } from "react";
import type { Comparison } from "../../../../engine/analysis/experiments/comparison";
import { type Experiment, experimentOf } from "../../../../engine/analysis/experiments/experiment";
import type { Measure } from "../../../../engine/analysis/experiments/measures";
import { NEW_STUDY, type Study } from "../../../../engine/analysis/experiments/study";
import type { Model } from "../../../../engine/model/model";
import type { Project } from "../../../../engine/project/project";
import { playableModels } from "../../../../engine/project/versions";
import { modelsIn } from "../../../../engine/simulation/scenario";
import { KeptJob } from "../../../jobs/kept-job";
import { loadLog } from "../../../state/log/current-log";
import { notify, report } from "../../../state/messages/messages";
import { commit, currentProject, useProject, useProjectStore } from "../../../state/project/store";

/** `project` is as it was when the comparison was run. */
export type Findings = { project: Project; experiment: Experiment; comparison: Comparison };

export const comparing = new KeptJob<Findings>("Running");

export function useStudy(): Study {
  return useProject((project) => project.study) ?? NEW_STUDY;
}

export function changeStudy(label: string, change: Partial<Study>): void {
  commit(label, (project) => {
    project.study = { ...(currentProject().study ?? NEW_STUDY), ...change };
  });
}

export function usePlayableModels(): Model[] {
  const models = useProject((project) => project.models);
  const versions = useProject((project) => project.versions);
  return useMemo(() => playableModels({ models, versions }), [models, versions]);
}

/** Those that some scenario plays. */
export function usePlayedModels(): Model[] {
  return modelsIn(
    useProject((project) => project.scenarios),
    usePlayableModels(),
  );
}

function experimentIn(project: Project): Experiment {
  return experimentOf({ ...project, models: playableModels(project) }, project.study ?? NEW_STUDY);
}

function holdFor(project: Project, findings: Findings): boolean {
  if (project.scenarios.length === 0) return false;
  const readsOtherData = !!project.study?.resample && !dequal(project.logs, findings.project.logs);
  return !readsOtherData && dequal(experimentIn(project), findings.experiment);
}

export function useIsOutdated(findings: Findings | undefined): boolean {
  const project = useProject((whole) => whole);
  return useMemo(() => !!findings && !holdFor(project, findings), [project, findings]);
}

/** The measure that is put in words. */
export function headlineOf({ measures }: Comparison, { headline }: Study): Measure | undefined {
  return measures.find(({ id }) => id === headline) ?? measures.at(0);
}

/**
 * Whatever is saved is of the project as it now stands, so results that are out of date are worked out again first.
 * Nothing is saved if that fails or is cancelled.
 */
export async function saveCurrent(save: (findings: Findings, measure: Measure) => unknown): Promise<void> {
  const asked = useProjectStore.getState().id;
  const current = (): Findings | undefined => {
    const [{ id, project }, { result: findings }] = [useProjectStore.getState(), comparing.store.getState()];
    return id === asked && project && findings && holdFor(project, findings)
      ? { ...findings, project }
      : undefined;
  };
  try {
    if (!current()) await runComparison();
    const findings = current();
    const measure = findings && headlineOf(findings.comparison, findings.project.study ?? NEW_STUDY);
    if (findings && measure) await save(findings, measure);
    else notify("Nothing was saved, because there are no results for the project as it now stands.");
  } catch (error) {
    report(error);
  }
}

export function runComparison(): Promise<void> {
  return comparing.start(async ({ spread, run }) => {
    const project = currentProject();
    const experiment = experimentIn(project);
    const log = experiment.study.resample && (await loadLog());
    const results = await spread(
      (api) => api.holdExperiment(experiment, log),
      (batch) => (api) => api.playBatch(batch),
    );
    return { project, experiment, comparison: await run((api) => api.compareBatches(results)) };
  });
}
