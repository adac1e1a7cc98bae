// The plain counts behind a habit, which are what a reader is shown.
import type { Tally } from "../../model/habit";
import type { Candidate } from "./candidates";
import type { Chances } from "./chances";

/** How much likelier or less likely a habit must make its task, going by those counts. */
export const LEAST_RATIO = { history: 1.15, group: 1.5 };

/** How often the task came next with and without the cue, at those lists where the cue ever held. */
export function evidenceFor(
  { task, chances }: Candidate,
  { ofTask, lists, taken }: Chances,
): Record<"when" | "otherwise", Tally> {
  const where = new Set(chances.map((chance) => lists[chance]));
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
export function plainDirection(candidate: Candidate, table: Chances): number {
  const { when, otherwise } = evidenceFor(candidate, table);
  const [a, b] = [when.count * otherwise.outOf, otherwise.count * when.outOf];
  const least = candidate.family === "group" ? LEAST_RATIO.group : LEAST_RATIO.history;
  return Math.max(a, b) >= least * Math.min(a, b) ? Math.sign(a - b) : 0;
}
