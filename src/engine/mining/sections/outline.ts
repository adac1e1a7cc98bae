// What mining gives a procedure for its picture: sections, a typical visit, and the tasks that come in any order.
import { groupBy } from "../../maps";
import {
  byStage,
  communitiesOf,
  FEWEST_TO_DIVIDE,
  fewEnough,
  MOST_SECTIONS,
  type Traffic,
} from "../../model/outline/communities";
import { sectionIdOf } from "../../model/outline/from-transitions";
import { nodeIdOf, type Procedure } from "../../model/procedure";
import type { Outline, Section } from "../../model/section";
import { taskIdOf } from "../../model/task";
import { sum } from "../../stats/summary";
import { chainOf } from "../corpus/chain";
import { type Corpus, sequenceOf, thinned } from "../corpus/corpus";
import { inAnyOrder } from "./any-order";
import { type Grouping, groupingColumn } from "./by-column";
import { typicalVisit } from "./typical-visit";

const MOST_STEPS_COMPARED = 40_000;

/** How far through an observation each task comes, on average. */
function stagesIn(corpus: Corpus, timesDone: number[]): number[] {
  const totals = timesDone.map(() => 0);
  for (const member of corpus.members.keys()) {
    const sequence = sequenceOf(corpus, member);
    for (let step = 0; step < sequence.length; step++)
      totals[sequence[step]] += (step + 0.5) / sequence.length;
  }
  return totals.map((total, task) => total / (timesDone[task] || 1));
}

/** A task with no value goes with the task that it most often comes next to. */
function groupsBy({ values }: Grouping, traffic: Traffic): number[][] {
  const tasks = [...values.keys()];
  const valued = tasks.filter((task) => values[task] !== undefined);
  const meetings = (a: number, b: number) => traffic.moves[a][b] + traffic.moves[b][a];
  const neighbourOf = (task: number) =>
    valued.reduce((a, b) => (meetings(task, b) > meetings(task, a) ? b : a));
  return fewEnough(
    [...groupBy(tasks, (task) => values[task] ?? values[neighbourOf(task)]).values()],
    traffic,
  );
}

export function outlineOf(corpus: Corpus): Outline {
  const ids = corpus.taskNames.map((name) => nodeIdOf(taskIdOf(name)));
  const nodesOf = (tasks: number[]) => tasks.map((task) => ids[task]);
  const moves = chainOf(corpus);
  const timesDone = ids.map((_, task) => sum(moves[task]));
  const traffic = { moves, stages: stagesIn(corpus, timesDone) };

  const grouping = groupingColumn(corpus, MOST_SECTIONS);
  const isDivided = grouping || ids.length >= FEWEST_TO_DIVIDE;
  const found = grouping
    ? groupsBy(grouping, traffic)
    : isDivided
      ? communitiesOf(traffic)
      : [[...ids.keys()]];
  const groups = byStage(found, traffic, timesDone);
  const sectionOf = (tasks: number[]): Section => {
    if (!grouping) return { id: sectionIdOf(ids[tasks[0]]), nodes: nodesOf(tasks) };
    const values = [...new Set(tasks.flatMap((task) => grouping.values[task] ?? []))];
    return { id: sectionIdOf(values[0]), source: { column: grouping.column, values }, nodes: nodesOf(tasks) };
  };

  const sample = thinned(corpus, MOST_STEPS_COMPARED);
  const typical = typicalVisit(sample);
  const anyOrder = inAnyOrder(sample, groups).map((tasks) => ({ nodes: nodesOf(tasks) }));
  return {
    ...(isDivided && { sections: groups.map(sectionOf) }),
    ...(typical && { typical: nodesOf(typical) }),
    ...(anyOrder.length > 0 && { anyOrder }),
  };
}

/** Gives the main procedure its outline. */
export function outlined([main, ...others]: Procedure[], outline: Outline): Procedure[] {
  return [{ ...main, ...outline }, ...others];
}
