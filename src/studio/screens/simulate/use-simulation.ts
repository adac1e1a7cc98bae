import { useEffect, useState } from "react";
import { NEW_STUDY } from "../../../engine/analysis/experiments/study";
import { problemsOfRun } from "../../../engine/project/study-of";
import { playableModels } from "../../../engine/project/versions";
import { productionOf } from "../../../engine/simulation/run";
import type { Scenario } from "../../../engine/simulation/scenario";
import { isCancellation, type WorkerPort, workerPort } from "../../../workers/job";
import type { Performance, SimulationWorker } from "../../../workers/simulation";
import { errorText } from "../../state/messages/messages";
import { currentProject, useProject } from "../../state/project/store";

/** Each job that may be cancelled by itself needs a worker of its own. */
export function simulationPort(): WorkerPort<SimulationWorker> {
  return workerPort(
    () => new Worker(new URL("../../../workers/simulation.ts", import.meta.url), { type: "module" }),
  );
}

const port = simulationPort();

type Simulation = {
  /** The latest finished run. It stays while the next is being worked out. */
  performance?: Performance;
  /** Why there is no run of the scenario as it now stands. */
  failure?: string;
  running: boolean;
  cancel(): void;
  retry(): void;
};

/** Runs the scenario in a worker, and again whenever it, its site or a model changes. */
export function useSimulation(scenario: Scenario): Simulation {
  const sites = useProject((project) => project.sites);
  const models = useProject((project) => project.models);
  const versions = useProject((project) => project.versions);
  const study = useProject((project) => project.study) ?? NEW_STUDY;
  const [state, setState] = useState<Omit<Simulation, "cancel" | "retry">>({ running: true });
  const [attempt, setAttempt] = useState(0);

  // biome-ignore lint/correctness/useExhaustiveDependencies: another attempt runs it again
  useEffect(() => {
    const superseded = new AbortController();
    setState(({ performance }) => ({ performance, running: true }));
    async function simulate(): Promise<void> {
      const production = productionOf({ sites, models: playableModels({ models, versions }) }, scenario);
      const problems = problemsOfRun({ ...currentProject(), sites, models, versions, study }, scenario);
      const simulated = await port.run(
        (worker) => worker.simulate(production, study, true, problems),
        superseded.signal,
      );
      if (!superseded.signal.aborted) setState({ performance: { ...simulated, production }, running: false });
    }
    simulate().catch((error: Error) => {
      if (superseded.signal.aborted) return;
      setState({ failure: isCancellation(error) ? "It was cancelled." : errorText(error), running: false });
    });
    return () => superseded.abort();
  }, [scenario, sites, models, versions, study, attempt]);

  return { ...state, cancel: port.close, retry: () => setAttempt(attempt + 1) };
}
