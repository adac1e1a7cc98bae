import { type Watch, watchOver } from "../engine/analysis/alarms/watch";
import type { Figures } from "../engine/analysis/experiments/figures";
import { loneRun } from "../engine/analysis/experiments/lone-run";
import type { Study } from "../engine/analysis/experiments/study";
import type { Problem } from "../engine/analysis/references/problems";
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
  /** What withholds some of the figures, or all. */
  problems: Problem[];
  watch: Watch;
  problem?: string;
};

export type Performance = Simulated & { production: Production };

export const simulationMethods = {
  simulate(production: Production, study: Study, attended: boolean, known: Problem[] = []): Simulated {
    const run = startRun(production, { attended });
    let problem: string | undefined;
    try {
      run.advance();
    } catch (error) {
      if (!isRefusal(error)) throw error;
      problem = error.message;
    }
    const trace = run.trace();
    const isWhole = problem === undefined && !trace.question;
    return handedOver({
      trace: standingApart(production.site, trace),
      summaries: summarise(production, trace),
      watch: watchOver(production, trace),
      ...(isWhole ? loneRun(production, run, study, known) : { figures: {}, problems: known }),
      problem,
    });
  },
  reenact,
};
