// The one way to play a procedure with no world and nobody to ask. Sampling, the graph's percentages, the search for
// endless loops and a shift's required care all use it.
import type { Random } from "../../stats/random";
import type { InputValues } from "./draw-inputs";
import type { DrawnInputs } from "./drawn-inputs";
import { type Move, nextStep, type RuleContext, type Walk } from "./stepper";

type Circumstances = {
  inputs: DrawnInputs;
  /** Values that stand, whatever is drawn. */
  given?: InputValues;
  path: Random;
  clockMinutes(): number;
  weighed?: RuleContext["weighed"];
};

/** Takes the walk to its end. `onMove` sees each task before the next is chosen, and then the end. */
export function playWithoutWorld(
  walk: Walk,
  { inputs, given, path, clockMinutes, weighed }: Circumstances,
  onMove?: (move: Move) => void,
): void {
  const facts: RuleContext = {
    input: (id) => given?.get(id) ?? inputs.current.get(id),
    decided: () => inputs.afterDecision(),
    clockMinutes,
    weighed,
  };
  for (;;) {
    const move = nextStep(walk, facts, path);
    onMove?.(move);
    if (move.kind !== "task") return;
    inputs.afterTask(move.task);
  }
}
