// The correct procedure as a list of steps, and how it is read from text and written back.

import { dequal } from "dequal";
import { z } from "zod";
import { isRefusal, Refusal } from "../refusal";
import { sum } from "../stats/summary";
import { escaped } from "../text";
import { linesOf } from "./checklist-lines";
import { tasksNamedBy } from "./task-names";

export const MOST_CHECKLIST_STEPS = 100;

export const checklistStepSchema = z.object({
  /** Any one of them. */
  tasks: z.array(z.string()),
  /** After this step the procedure may be taken up again from that one, counted from 0. */
  backTo: z.int().nonnegative().optional(),
  isOptional: z.boolean().optional(),
});

export type ChecklistStep = z.infer<typeof checklistStepSchema>;

/** A step on each line, or all on one with commas or arrows between. A task that is not `known` is kept as it was typed. */
export function readChecklist(text: string, known: readonly string[]): ChecklistStep[] {
  const lines = linesOf(text, known);
  const count = sum(lines.flatMap(({ phrases }) => phrases.map(({ times }) => times)));
  if (count > MOST_CHECKLIST_STEPS)
    throw new Refusal(`A procedure can have ${MOST_CHECKLIST_STEPS} steps, and this has ${count}.`);
  const steps: ChecklistStep[] = [];
  // A line can hold several steps, and "back to 3" means the line that was numbered so.
  const starts: { label?: string; step: number }[] = [];
  function stepCalled(name: string): number {
    const label = name.replace(/^step\s*|[()]/gi, "").toLowerCase();
    const line = starts.findLast((each) => each.label === label) ?? starts[Number(label) - 1];
    const wanted = tasksNamedBy(name, [...new Set([...known, ...steps.flatMap(({ tasks }) => tasks)])]);
    const named = steps.findLastIndex(({ tasks }) => tasks.some((task) => wanted.includes(task)));
    if (named >= 0) return named;
    if (line) return line.step;
    throw new Refusal(`Step ${steps.length} goes back to “${name}”, which is not a step before it.`);
  }
  for (const { label, phrases } of lines) {
    starts.push({ label, step: steps.length });
    for (const { name, times, isOptional, repeats, backTo } of phrases) {
      const tasks = [...new Set(tasksNamedBy(name, known))];
      for (let time = 0; time < times; time++) steps.push(isOptional ? { tasks, isOptional } : { tasks });
      const last = steps.length - 1;
      if (repeats || backTo) steps[last].backTo = backTo ? stepCalled(backTo) : last;
    }
  }
  return steps;
}

/** The text with one name put right. It keeps its own wording, unless that would change another step. */
export function withNameCorrected(
  text: string,
  typed: string,
  meant: string,
  known: readonly string[],
): string {
  const wanted = readChecklist(text, known).map((step) => ({
    ...step,
    tasks: [...new Set(step.tasks.map((task) => (task === typed ? meant : task)))],
  }));
  const edited = text.replace(
    new RegExp(`(?<![\\p{L}\\p{N}])${escaped(typed)}(?![\\p{L}\\p{N}])`, "giu"),
    () => meant,
  );
  try {
    if (dequal(readChecklist(edited, known), wanted)) return edited;
  } catch (error) {
    if (!isRefusal(error)) throw error;
  }
  return checklistText(wanted);
}

/** As `readChecklist` reads it. */
export function checklistText(steps: readonly ChecklistStep[]): string {
  const lines = steps.map(({ tasks, backTo, isOptional }, index) => {
    const name = steps[backTo ?? -1]?.tasks[0];
    const isPlain = steps.slice(0, index + 1).findLastIndex((step) => step.tasks.includes(name)) === backTo;
    const retry =
      backTo === undefined ? "" : ` (on failure back to ${isPlain ? name : `step ${backTo + 1}`})`;
    return `${index + 1}. ${tasks.join(" or ")}${retry}${isOptional ? " (optional)" : ""}`;
  });
  return lines.join("\n");
}
