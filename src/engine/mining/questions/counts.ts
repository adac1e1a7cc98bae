// What says how often a task is done: a column that counts something, or another task that it keeps pace with.
import { type AttributeFact, MISSING } from "../attributes/facts";
import type { Move } from "../corpus/moves";
import type { Feature } from "./features";

const HIGHEST_COUNT = 200;
/** Of the observations that repeat the task, this share must do it just so often. */
const LEAST_MATCHING = 0.7;
const FEWEST_REPEATING = 5;

export function isCount({ type, values, codes }: AttributeFact): boolean {
  const isSmallWhole = (value: unknown) =>
    Number.isInteger(value) && Number(value) >= 0 && Number(value) <= HIGHEST_COUNT;
  return type === "number" && values.every(isSmallWhole) && codes.some((code) => code !== MISSING);
}

/** Columns come first, so that of two features that say the same, the column is the one asked about. */
export function countFeatures(moves: Move[], facts: AttributeFact[], taskCount: number): Feature[] {
  const starts = moves.filter(({ from }) => from === taskCount);
  const repeating = Array.from({ length: taskCount }, (_, task) =>
    starts.filter(({ totals }) => totals[task] > 1),
  );
  const tasks = [...repeating.keys()].filter((task) => repeating[task].length >= FEWEST_REPEATING);
  const matches = (task: number, amountIn: (start: Move) => unknown) =>
    repeating[task].filter((start) => start.totals[task] === amountIn(start)).length >=
    LEAST_MATCHING * repeating[task].length;
  // Tasks that take turns keep pace too, but that is a habit: nothing has yet said how many there will be.
  const isSettledBefore = (other: number, task: number) => {
    const firsts = moves.filter(
      ({ to, times, totals }) => to === task && times[task] === 0 && totals[task] > 1,
    );
    return (
      firsts.filter(({ times, totals }) => times[other] === totals[other]).length >=
      LEAST_MATCHING * firsts.length
    );
  };
  const counts = facts.filter(isCount);
  return [
    ...tasks.flatMap((task) =>
      counts
        .filter(({ values, codes }) => matches(task, ({ observation }) => values[codes[observation]]))
        .map((fact): Feature => ({ kind: "due", task, fact })),
    ),
    ...tasks.flatMap((task) =>
      tasks
        .filter(
          (other) =>
            other !== task && matches(task, ({ totals }) => totals[other]) && isSettledBefore(other, task),
        )
        .map((other): Feature => ({ kind: "behind", task, other })),
    ),
  ];
}
