import { useEffect, useState } from "react";
import { playableModels } from "../../engine/project/versions";
import { type Production, productionOf } from "../../engine/simulation/run";
import type { Scenario } from "../../engine/simulation/scenario";
import { isCancellation, workerPort } from "../../workers/job";
import type { Simulated, SimulationWorker } from "../../workers/simulation";
import { useProject } from "../project/store";
import { errorText } from "../shell/messages";

export type Performance = Simulated & { production: Production };

const port = workerPort<SimulationWorker>(
  () => new Worker(new URL("../../workers/simulation.ts", import.meta.url), { type: "module" }),
);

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
  const [state, setState] = useState<Omit<Simulation, "cancel" | "retry">>({ running: true });
  const [attempt, setAttempt] = useState(0);

  // biome-ignore lint/correctness/useExhaustiveDependencies: another attempt runs it again
  useEffect(() => {
    const superseded = new AbortController();
    setState(({ performance }) => ({ performance, running: true }));
    async function simulate(): Promise<void> {
      const production = productionOf({ sites, models: playableModels({ models, versions }) }, scenario);
      const simulated = await port.run((worker) => worker.simulate(production), superseded.signal);
      if (!superseded.signal.aborted) setState({ performance: { ...simulated, production }, running: false });
    }
    simulate().catch((error: Error) => {
      if (superseded.signal.aborted) return;
      setState({ failure: isCancellation(error) ? "It was cancelled." : errorText(error), running: false });
    });
    return () => superseded.abort();
  }, [scenario, sites, models, versions, attempt]);

  return { ...state, cancel: port.close, retry: () => setAttempt(attempt + 1) };
}
