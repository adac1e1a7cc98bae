// The correct procedure as a list of steps, and how it is read from text and written back.
import { distance } from "fastest-levenshtein";
import { z } from "zod";
import { Refusal } from "../refusal";
import { lowerCaseWords, quoted } from "../text";

export const MOST_CHECKLIST_STEPS = 100;

export const checklistStepSchema = z.object({
  /** Any one of them. */
  tasks: z.array(z.string()),
  /** After this step the procedure may be taken up again from that one, counted from 0. */
  backTo: z.int().nonnegative().optional(),
  isOptional: z.boolean().optional(),
});

export type ChecklistStep = z.infer<typeof checklistStepSchema>;

const BULLET = /^(?:(?:step\s*)?\d+[a-z]?(?:[.):]|\s+[-–]|\t)|[-–*•·])\s*/i;
const OPTIONAL = /[\s,;:–-]*\(?\b(?:optional|if needed)\)?\.?$/i;
const RETRY =
  /[\s,;:–-]*\(?(?:(?:\bon failure|\bif [^,()]+?),?\s+)?(?:\b(?:(?:go )?back to|return to|retry from|repeat from)|->|→)\s*(.+?)\)?\.?$/i;
const REPEATS = /[\s,;:–-]*\((?:retry|repeat|may (?:be )?repeat(?:ed)?)\)\.?$/i;
const ALTERNATIVES = /\s+or\s+|\s*[|/]\s*|,\s*(?:or\s+)?/i;
const ONE_OF = /^(?:any )?one of(?: the)?:?\s+(?:(?:\d+|two|three|four|five|six) )?/i;

/** The known name that is spelt this way, capitals and punctuation aside. */
export function spelledAs(text: string, known: readonly string[]): string | undefined {
  const words = lowerCaseWords(text);
  return known.find((name) => name === text) ?? known.find((name) => words && lowerCaseWords(name) === words);
}

/** Says that no observation has these tasks, and what may have been meant. */
export function unknownSentence(names: readonly string[], known: readonly string[]): string {
  const near = names.flatMap((name) => {
    const apart = (other: string) => distance(name.toLowerCase(), other.toLowerCase());
    const nearest = known.toSorted((a, b) => apart(a) - apart(b)).at(0);
    return nearest !== undefined && apart(nearest) <= name.length / 3 ? nearest : [];
  });
  return `No observation has ${quoted(names, "or")}.${near.length > 0 ? ` Did you mean ${quoted(near)}?` : ""}`;
}

function tasksNamedBy(text: string, known: readonly string[]): string[] {
  const whole = spelledAs(text, known);
  if (whole !== undefined) return [whole];
  const rest = text.replace(ONE_OF, "").replace(/\.$/, "");
  const parts = rest.split(ALTERNATIVES).filter(Boolean);
  if (rest !== text && parts.length === 1) {
    // "One of the two wire checks" means the tasks whose names have those words.
    const stemsOf = (name: string) => lowerCaseWords(name).replace(/s\b/g, "").split(" ");
    const matching = known.filter((name) => stemsOf(rest).every((stem) => stemsOf(name).includes(stem)));
    if (matching.length > 0) return matching;
  }
  const named = parts.map((part) => spelledAs(part, known));
  // With no part known, a stroke or a comma may as well belong to one name.
  return named.some(Boolean) || / or /i.test(rest) ? parts.map((part, at) => named[at] ?? part) : [rest];
}

function linesOf(text: string, known: readonly string[]): string[] {
  const lines = text.split(/[\r\n]+/).flatMap((line) => line.trim() || []);
  if (lines.length !== 1 || spelledAs(lines[0], known)) return lines;
  return lines[0].split(/[,;](?![^(]*\))/).flatMap((part) => part.trim() || []);
}

/** A step on each line, or all on one with commas between them. A task that is not `known` is kept as it was typed. */
export function readChecklist(text: string, known: readonly string[]): ChecklistStep[] {
  const lines = linesOf(text, known);
  if (lines.length > MOST_CHECKLIST_STEPS)
    throw new Refusal(`A procedure can have ${MOST_CHECKLIST_STEPS} steps, and this has ${lines.length}.`);
  const steps: ChecklistStep[] = [];
  for (const [index, line] of lines.entries()) {
    let rest = line;
    function take(pattern: RegExp): RegExpExecArray | null {
      const found = known.includes(rest) ? null : pattern.exec(rest);
      if (!found || found[0] === rest) return null;
      rest = rest.replace(pattern, "").trim();
      return found;
    }
    take(BULLET);
    const [isOptional, repeats, retry] = [OPTIONAL, REPEATS, RETRY].map(take);
    const step: ChecklistStep = { tasks: [...new Set(tasksNamedBy(rest, known))] };
    steps.push(step);
    if (isOptional) step.isOptional = true;
    if (repeats) step.backTo = index;
    if (!retry) continue;
    const number = /^(?:step\s*)?(\d+)$/i.exec(retry[1]);
    const wanted = tasksNamedBy(retry[1], [...known, ...steps.flatMap(({ tasks }) => tasks)]);
    step.backTo = number
      ? Number(number[1]) - 1
      : steps.findLastIndex(({ tasks }) => tasks.some((task) => wanted.includes(task)));
    if (!steps[step.backTo])
      throw new Refusal(`Step ${index + 1} goes back to “${retry[1]}”, which is not a step before it.`);
  }
  return steps;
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
