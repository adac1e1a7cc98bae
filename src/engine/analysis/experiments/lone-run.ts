// The measures of one run by itself, as Simulate shows them and `understudy run` writes them.
import type { Production, Run } from "../../simulation/run";
import { type Problem, withholding } from "../references/problems";
import { type Figures, measureRun } from "./figures";
import { measuresOf, swamping } from "./measures";
import type { Study } from "./study";

/** `run` has been played to its end, and its trace taken. `known` are the problems of its scenario. */
export function loneRun(
  production: Production,
  run: Run,
  study: Study,
  known: Problem[],
): { figures: Figures; problems: Problem[] } {
  const { scenario, models } = production;
  if (!scenario.shift && models[0].routine) return { figures: {}, problems: known };
  const { figures, isSwamped } = measureRun(production, run, study);
  const problems = isSwamped
    ? [...known, ...swamping(scenario, measuresOf([scenario], [], study), known)]
    : known;
  const sound = Object.entries(figures).filter(([id]) => !withholding(problems, scenario.id, id));
  return { figures: Object.fromEntries(sound), problems };
}
