import { loneRun } from "../engine/experiments/measures/lone-run";
import type { Figures } from "../engine/experiments/measures/measure";
import type { Problem } from "../engine/experiments/study/problems";
import type { Study } from "../engine/experiments/study/study";
import { type Watch, watchOver } from "../engine/monitoring/watch";
import { actOut } from "../engine/project/act-out";
import { isRefusal } from "../engine/refusal";
import { looseEnds } from "../engine/simulation/loose-ends";
import { reenact } from "../engine/simulation/reenactment";
import { resolveScenario } from "../engine/simulation/resolve";
import { startRun } from "../engine/simulation/run";
import type { ResolvedScenario } from "../engine/simulation/scenario/resolved";
import type { Scenario } from "../engine/simulation/scenario/scenario";
import { type AgentSummary, summarise } from "../engine/simulation/trace/summary";
import type { Trace } from "../engine/simulation/trace/trace";
import { handedOver } from "./hand-over";

/** `problem` is why the run stopped short, if it did. */
type Simulated = {
  trace: Trace;
  summaries: AgentSummary[];
  figures: Figures;
  /** What withholds some of the figures, or all. */
  problems: Problem[];
  /** What the scenario names that is not there, and the faults of its site. */
  looseEnds: string[];
  watch: Watch;
  problem?: string;
};

export type RunResult = Simulated & { resolved: ResolvedScenario };

export const simulationMethods = {
  simulate(resolved: ResolvedScenario, study: Study, attended: boolean, known: Problem[] = []): Simulated {
    const run = startRun(resolved, { attended });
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
      trace,
      summaries: summarise(resolved, trace),
      looseEnds: looseEnds(resolved),
      watch: watchOver(resolved, trace),
      ...(isWhole ? loneRun(resolved, run, study, known) : { figures: {}, problems: known }),
      problem,
    });
  },

  reenact,
  actOut,
  resolveScenario: (known: Parameters<typeof resolveScenario>[0], scenario: Scenario): ResolvedScenario =>
    resolveScenario(known, scenario),
};
