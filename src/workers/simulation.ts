import { loneRun } from "../engine/experiments/measures/lone-run";
import type { Figures } from "../engine/experiments/measures/measure";
import type { Problem } from "../engine/experiments/study/problems";
import type { Study } from "../engine/experiments/study/study";
import { type Watch, watchOver } from "../engine/monitoring/watch";
import { isRefusal } from "../engine/refusal";
import { reenact } from "../engine/simulation/reenactment";
import { startRun } from "../engine/simulation/run";
import type { Production } from "../engine/simulation/scenario/resolved";
import { standingApart } from "../engine/simulation/space/standing-apart";
import { type AgentSummary, summarise } from "../engine/simulation/trace/summary";
import type { Trace } from "../engine/simulation/trace/trace";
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

export type RunResult = Simulated & { production: Production };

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
