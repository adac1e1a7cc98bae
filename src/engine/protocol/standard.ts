// One checkable sentence of a protocol. The kinds are Declare's templates, counted only where they are triggered.
import { z } from "zod";
import { quoted } from "../text";

export const STANDARD_KINDS = [
  "done",
  "never",
  "at-most-once",
  "before",
  "after",
  "before-each",
  "after-each",
  "never-after",
] as const;

export type StandardKind = (typeof STANDARD_KINDS)[number];

/** Tasks go by their names in the source files, which no renaming or edit changes. Any one of a list counts. */
export const standardSchema = z.object({
  id: z.string(),
  /** Left empty, it goes by its sentence. */
  name: z.string(),
  kind: z.enum(STANDARD_KINDS),
  tasks: z.array(z.string()),
  of: z.array(z.string()),
  /** Where `tasks` must come before something, any of these in between undoes them. */
  undoneBy: z.array(z.string()).optional(),
});

export type Standard = z.infer<typeof standardSchema>;

/** What stands between `tasks` and `of` in a sentence. */
export const KIND_WORDS: Record<StandardKind, string> = {
  done: "is done",
  never: "is never done",
  "at-most-once": "is done at most once",
  before: "comes before the first",
  after: "comes after the last",
  "before-each": "comes before each",
  "after-each": "comes after each",
  "never-after": "never comes after",
};

export function hasTrigger(kind: StandardKind): boolean {
  return kind !== "done" && kind !== "never" && kind !== "at-most-once";
}

/** Whether it is kept by leaving something undone. */
export function forbids(kind: StandardKind): boolean {
  return kind === "never" || kind === "at-most-once" || kind === "never-after";
}

export function canBeUndone(kind: StandardKind): boolean {
  return kind === "before" || kind === "before-each";
}

export function standardSentence({ kind, tasks, of, undoneBy = [] }: Omit<Standard, "id" | "name">): string {
  const any = (names: string[]) => quoted(names, "or") || "…";
  const between = canBeUndone(kind) && undoneBy.length > 0 ? `, with no ${any(undoneBy)} in between` : "";
  return `${any(tasks)} ${KIND_WORDS[kind]}${hasTrigger(kind) ? ` ${any(of)}` : ""}${between}`;
}

/** With a flag for each task of a log or a model. Checks that ask for the same tasks share one `isTask`. */
export type Check = { kind: StandardKind; isTask: Uint8Array; isOf: Uint8Array; undoes?: Uint8Array };

/** One of `tasks` was due, or was forbidden, in the steps `from` up to `to`. A miss shows at the step `at`. */
export type Opportunity = { from: number; to: number; at: number; isKept: boolean };

export type Sequence = ArrayLike<number>;

/** The first step of each unbroken run of flagged tasks, and the step after its last. */
function runsIn(sequence: Sequence, flags: Uint8Array): [first: number, after: number][] {
  const runs: [number, number][] = [];
  for (let step = 0; step < sequence.length; step++) {
    if (!flags[sequence[step]]) continue;
    if (step > 0 && flags[sequence[step - 1]]) runs[runs.length - 1][1]++;
    else runs.push([step, step + 1]);
  }
  return runs;
}

export function opportunitiesIn({ kind, isTask, isOf, undoes }: Check, sequence: Sequence): Opportunity[] {
  const { length } = sequence;
  function firstIn(from: number, to: number): number {
    for (let step = from; step < to; step++) if (isTask[sequence[step]]) return step;
    return -1;
  }
  const due = (from: number, to: number, at: number) => ({ from, to, at, isKept: firstIn(from, to) >= 0 });
  function barred(from: number): Opportunity {
    const at = firstIn(from, length);
    return { from, to: length, at, isKept: at < 0 };
  }
  if (kind === "done") return [due(0, length, length - 1)];
  if (kind === "never") return [barred(0)];
  if (kind === "at-most-once") return [barred(firstIn(0, length) + 1)];
  const runs = runsIn(sequence, isOf);
  if (kind === "never-after") return runs.slice(0, 1).map(([first]) => barred(first + 1));
  if (canBeUndone(kind))
    return (kind === "before" ? runs.slice(0, 1) : runs).map(([first], run) => {
      let from = first;
      while (from > (runs[run - 1]?.[1] ?? 0) && !undoes?.[sequence[from - 1]]) from--;
      return due(from, first, first);
    });
  const following = runs.map(([, after], run) => due(after, runs[run + 1]?.[0] ?? length, after - 1));
  return kind === "after" ? following.slice(-1) : following;
}

/**
 * Those of several standards in one observation. Moments that coincide are one: where the same tasks are due in a
 * stretch of steps and again within it, doing them in the shorter serves both.
 */
export function distinctOpportunities(checks: readonly Check[], sequence: Sequence): Opportunity[] {
  const alike = new Map<Uint8Array, Opportunity[]>();
  const distinct: Opportunity[] = [];
  for (const check of checks) {
    const key = check.isTask;
    if (forbids(check.kind) || check.kind === "done") distinct.push(...opportunitiesIn(check, sequence));
    else alike.set(key, (alike.get(key) ?? []).concat(opportunitiesIn(check, sequence)));
  }
  for (const opportunities of alike.values()) {
    let latestFrom = -1;
    for (const each of opportunities.sort((a, b) => a.to - b.to || b.from - a.from)) {
      if (each.from > latestFrom) distinct.push(each);
      latestFrom = Math.max(latestFrom, each.from);
    }
  }
  return distinct;
}
