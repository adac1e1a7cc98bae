import { expose } from "comlink";
import { type Watch, watchOver } from "../engine/analysis/alarms/watch";
import { isRefusal } from "../engine/refusal";
import { type Production, startRun } from "../engine/simulation/run";
import { type AgentSummary, summarise } from "../engine/simulation/summary";
import type { Trace } from "../engine/simulation/trace";

/** `problem` is why the run stopped short, if it did. */
export type Simulated = { trace: Trace; summaries: AgentSummary[]; watch: Watch; problem?: string };

const api = {
  simulate(production: Production): Simulated {
    const run = startRun(production, { attended: true });
    let problem: string | undefined;
    try {
      run.advance();
    } catch (error) {
      if (!isRefusal(error)) throw error;
      problem = error.message;
    }
    const trace = run.trace();
    return { trace, summaries: summarise(production, trace), watch: watchOver(production, trace), problem };
  },
};

export type SimulationWorker = typeof api;

expose(api);
