import { expose } from "comlink";
import { type Watch, watchOver } from "../engine/analysis/alarms/watch";
import { type Figures, figuresOf } from "../engine/analysis/experiments/figures";
import type { Study } from "../engine/analysis/experiments/study";
import { isRefusal } from "../engine/refusal";
import { standingApart } from "../engine/simulation/blocking";
import { reenact } from "../engine/simulation/reenactment";
import { type Production, startRun } from "../engine/simulation/run";
import { type AgentSummary, summarise } from "../engine/simulation/summary";
import type { Trace } from "../engine/simulation/trace";
import { handedOver } from "./hand-over";

/** `trace` is made ready for the stage. `problem` is why the run stopped short, if it did. */
type Simulated = {
  trace: Trace;
  summaries: AgentSummary[];
  figures: Figures;
  watch: Watch;
  problem?: string;
};

export type Performance = Simulated & { production: Production };

const api = {
  simulate(production: Production, study: Study, attended: boolean): Simulated {
    const run = startRun(production, { attended });
    let problem: string | undefined;
    try {
      run.advance();
    } catch (error) {
      if (!isRefusal(error)) throw error;
      problem = error.message;
    }
    const trace = run.trace();
    const { scenario, site, models } = production;
    return handedOver({
      trace: standingApart(site, trace),
      summaries: summarise(production, trace),
      figures: scenario.shift || !models[0].routine ? figuresOf(production, trace, study) : {},
      watch: watchOver(production, trace),
      problem,
    });
  },
  reenact,
};

export type SimulationWorker = typeof api;

expose(api);
