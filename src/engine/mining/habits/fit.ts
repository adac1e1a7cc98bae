// Gives each task the habits that earn their place, the best first, and fits all their factors together.
import { dequal } from "dequal";
import { groupBy } from "../../maps";
import { yesOrNo } from "../../model/column-words";
import type { Tally } from "../../model/habit";
import type { CountingCue } from "../../model/play/cues";
import { countingCue, cueHolds } from "../../model/play/cues";
import { exp, ln } from "../../stats/math";
import type { AttributeFact } from "../attributes/facts";
import { type Candidate, candidatesFor, type Family, mostTimes, type Scope } from "./candidates";
import type { Chances } from "./chances";
import { costOf, isRichInHabits, scorerOf } from "./scores";

const MOST_HABITS_A_TASK = 10;
/** After a first look, only so many of a task's candidates in each family are looked at again. */
const SHORTLIST = 40;
/** Every column that is read adds to the table of combinations that the model carries. */
const MOST_COLUMNS = 6;
/** Precisions of the priors on the logarithms of a habit's factor and of a tilt. */
const SHRINKING = { habit: 0.05, tilt: 0.1 };
/** The factor on a task while a step that always came before it is still to be done. */
const NOT_YET = 0.002;
/** The factor on a task that has been done as often as any observation did it. */
const NO_MORE = 0.05;
/**
 * What was done earlier often only betrays the group, or stands in for the task's own count. So those two are given the
 * first chance to explain, and a cue that is harder to read must gain clearly more than a plain one.
 */
const PRECEDENCE: Record<Family, number> = { group: 0, own: 1, done: 2, order: 2, pace: 2 };
const READABILITY: Record<Family, number> = { group: 1, own: 1, done: 1, order: 1, pace: 0.8 };
/** Two cues say the same if they differ at no more than this share of the chances that the rarer side of either has. */
const ALIKE = 0.1;
/** How much likelier or less likely a habit must make its task, going by the plain counts. */
const LEAST_RATIO = { history: 1.15, group: 1.5 };
const SWEEPS = { between: 3, last: 6 };

/** How often the task came next with and without the cue, at those lists where the cue ever held. */
export function evidenceFor(
  { task, chances }: Candidate,
  { ofTask, lists, taken }: Chances,
): Record<"when" | "otherwise", Tally> {
  const where = new Set(Array.from(chances, (chance) => lists[chance]));
  const tallyOf = (some: Int32Array) => ({
    count: some.reduce((total, chance) => total + taken[chance], 0),
    outOf: some.length,
  });
  const [when, all] = [
    chances,
    ofTask[task].filter((chance) => where.size === 0 || where.has(lists[chance])),
  ].map(tallyOf);
  return { when, otherwise: { count: all.count - when.count, outOf: all.outOf - when.outOf } };
}

/** A reader must be able to see the habit in its own counts, and not only once the others are allowed for. */
function plainDirection(candidate: Candidate, table: Chances): number {
  const { when, otherwise } = evidenceFor(candidate, table);
  const [a, b] = [when.count * otherwise.outOf, otherwise.count * when.outOf];
  const least = candidate.family === "group" ? LEAST_RATIO.group : LEAST_RATIO.history;
  return Math.max(a, b) >= least * Math.min(a, b) ? Math.sign(a - b) : 0;
}

function saysTheSame({ task, chances: a }: Candidate, { chances: b }: Candidate, table: Chances): boolean {
  let both = 0;
  for (let i = 0, j = 0; i < a.length && j < b.length; ) {
    const order = a[i] - b[j];
    if (order === 0) both++;
    if (order <= 0) i++;
    if (order >= 0) j++;
  }
  const [all, differing] = [table.ofTask[task].length, a.length + b.length - 2 * both];
  // A cue and its opposite say the same too.
  return Math.min(differing, all - differing) <= ALIKE * Math.min(b.length, all - b.length);
}

/** A habit that was never broken, so that the data cannot say how strong it is. */
function restrained(task: number, cue: CountingCue, factor: number, table: Chances): Candidate {
  const chances = table.ofTask[task].filter((chance) => cueHolds(cue, table.moves[chance]));
  table.multiply(chances, factor);
  return { task, family: "done", cue, chances, log: ln(factor) };
}

/** Pairs are left out of it, so that the habits are still right when a pair is rejected. */
export function fitHabits(table: Chances, scope: Scope, prerequisites: number[][]): Candidate[] {
  const isRich = isRichInHabits(table);
  const waits = prerequisites.flatMap((before, task) =>
    before.length > 0 && table.ofTask[task].length > 0
      ? restrained(task, countingCue("waiting", 0, 0, before), NOT_YET, table)
      : [],
  );

  const habits: Candidate[] = [];
  function refit(sweeps: number): void {
    for (let sweep = 0; sweep < sweeps; sweep++) {
      for (const habit of habits) table.improve(habit, SHRINKING.habit);
      for (const tilt of table.tilts.flat()) table.improve(tilt, SHRINKING.tilt);
    }
  }
  refit(SWEEPS.between);

  const tried = { history: 0, groups: 0 };
  const shortlists = table.ofTask.map((_, task) => {
    const scoreOf = scorerOf(task, table);
    const scored = Array.from(candidatesFor(task, table, scope, prerequisites[task]), (candidate) => ({
      candidate,
      ...scoreOf(candidate),
    }));
    const ranked = scored.toSorted((a, b) => b.gain - a.gain);
    for (const { candidate } of scored) tried[candidate.family === "group" ? "groups" : "history"]++;
    // Each family has its places, or many ways of saying one thing would take them all.
    const kept = [...groupBy(ranked, ({ candidate }) => candidate.family).values()].flatMap((all) =>
      all.slice(0, SHORTLIST),
    );
    return new Set(scored.flatMap((each) => (kept.includes(each) ? each.candidate : [])));
  });
  const cost = costOf(tried, table, isRich);

  const columns = new Set<AttributeFact>();
  const columnOf = ({ cue }: Candidate) =>
    "feature" in cue && "fact" in cue.feature ? cue.feature.fact : undefined;
  function bestFor(task: number): Candidate | undefined {
    const scoreOf = scorerOf(task, table);
    const offers = [...shortlists[task]]
      .map((candidate) => {
        const { gain, direction } = scoreOf(candidate);
        return {
          candidate,
          direction,
          worth: READABILITY[candidate.family] * gain - cost(candidate.family),
          column: columnOf(candidate),
        };
      })
      .filter(
        ({ worth, column }) => worth > 0 && (!column || columns.has(column) || columns.size < MOST_COLUMNS),
      )
      // "Likelier in one group" reads better than "less likely in the other".
      .filter(
        ({ column, direction }) => direction > 0 || column?.values.length !== 2 || yesOrNo(column.values[1]),
      )
      .sort(
        (a, b) =>
          PRECEDENCE[a.candidate.family] - PRECEDENCE[b.candidate.family] ||
          Math.round(1e6 * (b.worth - a.worth)),
      );
    return offers.find(({ candidate, direction }) => plainDirection(candidate, table) === direction)
      ?.candidate;
  }

  const busiestFirst = [...shortlists.keys()].sort((a, b) => table.ofTask[b].length - table.ofTask[a].length);
  for (let round = 0, found = -1; round < MOST_HABITS_A_TASK && found < habits.length; round++) {
    found = habits.length;
    for (const task of busiestFirst) {
      const best = bestFor(task);
      if (!best) continue;
      const column = columnOf(best);
      if (column) columns.add(column);
      for (const other of shortlists[task])
        if (saysTheSame(other, best, table)) shortlists[task].delete(other);
      habits.push(best);
      for (let step = 0; step < SWEEPS.last; step++) table.improve(best, SHRINKING.habit);
    }
    if (habits.length > found) refit(SWEEPS.between);
  }
  if (habits.length > 0) refit(SWEEPS.last);

  // A habit that later ones have turned round, or made needless, would only mislead.
  for (const habit of habits.filter(
    (each) => each.log * plainDirection(each, table) < ln(LEAST_RATIO.history),
  )) {
    table.multiply(habit.chances, exp(-habit.log));
    habits.splice(habits.indexOf(habit), 1);
  }
  if (habits.length > 0) refit(SWEEPS.between);
  // A task that habits favour can feed on itself, far beyond anything observed.
  for (const task of new Set(habits.flatMap((habit) => (habit.log > 0 ? habit.task : [])))) {
    const cue = countingCue("done", task, mostTimes(task, table));
    const isCapped = habits.some((habit) => habit.log < 0 && habit.task === task && dequal(habit.cue, cue));
    const cap = cue.b > 0 && !isCapped ? restrained(task, cue, NO_MORE, table) : undefined;
    if (cap?.chances.length) habits.push(cap);
  }
  // Such habits also spread the lengths of runs too widely. These give calibration the means to mend that.
  for (const task of isRich ? scope.closing : []) {
    for (const candidate of shortlists[task]) {
      if (
        !("kind" in candidate.cue) ||
        candidate.cue.kind !== "length" ||
        plainDirection(candidate, table) <= 0
      )
        continue;
      candidate.log = ln(LEAST_RATIO.history);
      table.multiply(candidate.chances, LEAST_RATIO.history);
      habits.push(candidate);
    }
  }
  return [...waits, ...habits];
}
