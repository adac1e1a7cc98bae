// The measures of one run by itself, as Simulate shows them and `understudy run` writes them.

import type { Run } from "../../simulation/run";
import type { ResolvedScenario } from "../../simulation/scenario/resolved";
import { type Problem, withholding } from "../study/problems";
import type { Study } from "../study/study";
import type { Figures } from "./measure";
import { measureRun, measuresOf } from "./measures";
import { CONTAMINATION } from "./protocol-measures";
import { swamping } from "./shift-measures";

/** `run` has been played to its end, and its trace taken. `known` are the problems of its scenario. */
export function loneRun(
  resolved: ResolvedScenario,
  run: Run,
  study: Study,
  known: Problem[],
): { figures: Figures; problems: Problem[] } {
  const { scenario } = resolved;
  const { figures, isSwamped } = measureRun(resolved, run, study);
  const problems = isSwamped
    ? [...known, ...swamping(scenario, measuresOf([scenario], resolved, study), known)]
    : known;
  // Contamination means nothing without a baseline.
  const sound = Object.entries(figures).filter(
    ([id]) => !withholding(problems, scenario.id, id) && !CONTAMINATION.some((each) => each.id === id),
  );
  return { figures: Object.fromEntries(sound), problems };
}
