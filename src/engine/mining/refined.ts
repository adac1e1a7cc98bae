// The refined method: a decision point follows any task whose next step the past or an attribute predicts.

import { type DecisionPoint, END, type Exit, exitLists, type NodeId, START } from "../model/procedure";
import { passesInputOf } from "../model/task";
import { addTo, sum } from "../stats/summary";
import type { Corpus } from "./corpus/corpus";
import { proposedPair } from "./corpus/pairs";
import {
  cycleAnnotation,
  loopName,
  mainProcedure,
  observedExits,
  passesInput,
  type Structure,
  taskNodeIds,
} from "./parts";
import { prune } from "./prune";
import type { RuleSearch, TurningCycle } from "./rule-search";
import { conditionOf, questionOf, ruleIdOf, tightest } from "./rules/conditions";
import { forEachChoice } from "./rules/features";
import { attributeInputs } from "./rules/inputs";
import { MOST_RULES, type Split } from "./rules/splits";
import { countedTrees, leavesInOrder } from "./rules/trees";
import { guardTraps } from "./traps";

const NEARLY_ALWAYS = 0.95;

/** Without a `detail`, the suggested splits, less as many as must go for the rules of `guardTraps` to fit `MOST_RULES`. */
export function mineRefined(
  corpus: Corpus,
  search: RuleSearch,
  { detail, pruneBelow }: { detail?: number; pruneBelow: number },
): { structure: Structure; detail: number } {
  for (let kept = Math.min(detail ?? search.suggested, search.splits.length); ; ) {
    const structure = structureOf(corpus, search, search.splits.slice(0, kept), pruneBelow);
    const points = structure.procedures[0].nodes.filter((node) => node.kind === "decision");
    const excess = sum(points.map((point) => exitLists(point).length)) - MOST_RULES;
    if (detail !== undefined || excess <= 0) return { structure, detail: kept };
    kept -= excess;
  }
}

function structureOf(corpus: Corpus, search: RuleSearch, splits: Split[], pruneBelow: number): Structure {
  const { taskNames } = corpus;
  const nodeIds = taskNodeIds(corpus);
  const targets = [...nodeIds, END];
  const trees = countedTrees(corpus, splits);
  const totals = visitTotals(corpus);
  const cycles = search.cycles.filter((cycle) => cycle.standsAlone || isCounted(cycle, splits));
  const loopAt = (from: number) => cycles.filter(({ turn }) => turn === from);
  const repeated = (from: number) => {
    const tasks = loopAt(from).length > 0 ? loopAt(from).flatMap((cycle) => cycle.tasks) : [from];
    return loopName(tasks.map((task) => taskNames[task]));
  };

  const isHub = (from: number) => loopAt(from).some((cycle) => cycle.isAnchored);
  const isDoneOnce = (task: number) => (totals[task].get(1) ?? 0) >= NEARLY_ALWAYS * corpus.members.length;

  const points = new Map<number, DecisionPoint>();
  for (const from of new Set([...splits.map((split) => split.from), ...cycles.map(({ turn }) => turn)])) {
    const [root, ...leaves] = [trees[from], ...leavesInOrder(trees[from]).slice(0, -1)];
    const own = splits.filter((split) => split.from === from);
    const first = own.find(({ test }) => ["due", "drawn"].includes(test.feature.kind)) ?? own.at(0);
    let name = first
      ? questionOf(first.test, from, repeated(from), taskNames, isDoneOnce)
      : `Repeat ${repeated(from)}?`;
    if (isHub(from) && (!first || first.test.feature.kind === "drawn"))
      name = `What next after ${taskNames[from]}?`;
    if ([...points.values()].some((point) => point.name === name)) {
      name += from < taskNames.length ? ` (after ${taskNames[from]})` : " (at the start)";
    }
    points.set(from, {
      id: `after:${nodeIds[from] ?? START}` as NodeId,
      kind: "decision",
      name,
      rules: leaves.map(({ tests, counts }) => {
        const when = tightest(tests).map((test) => conditionOf(test, taskNames));
        return { id: ruleIdOf(when), when, exits: observedExits(counts, targets), origin: "observed" };
      }),
      otherwise: observedExits(root.counts, targets),
    });
  }

  const exitsOf = (from: number): Exit[] => {
    const point = points.get(from);
    if (!point) return observedExits(trees[from].counts, targets);
    return observedExits([sum(leavesInOrder(trees[from]).map(({ counts }) => sum(counts)))], [point.id]);
  };
  const annotations = cycles.flatMap((cycle) => {
    const point = points.get(cycle.turn);
    return point ? cycleAnnotation(corpus, cycle, point.id) : [];
  });
  const procedure = {
    ...mainProcedure(corpus, exitsOf, [...points.values()], annotations),
    pairs: search.pairs.map((pair) => proposedPair(corpus, pair)),
  };
  const mostVisits = new Map([...points].map(([from, { id }]) => [id, Math.max(1, ...totals[from].keys())]));

  const drawn = splits.filter(({ test }) => test.feature.kind === "drawn").map(({ from }) => from);
  const tests = splits.map(({ test }) => test);
  const attributes = attributeInputs(tests, corpus.members);
  const passes = drawn.map((from) =>
    passesInput(passesInputOf(taskNames[from]), isHub(from) ? taskNames[from] : repeated(from), totals[from]),
  );
  return {
    inputs: [...attributes.inputs, ...passes.map(({ input }) => input)],
    inputTables: [...attributes.tables, ...passes.map(({ table }) => table)],
    procedures: [guardTraps(prune(procedure, pruneBelow), (id) => mostVisits.get(id) ?? 1)],
  };
}

/** Whether a rule where the cycle turns counts its passes. */
function isCounted({ tasks, turn }: TurningCycle, splits: Split[]): boolean {
  return splits.some(
    ({ from, test: { feature } }) =>
      from === turn && "task" in feature && (feature.task === turn || tasks.includes(feature.task)),
  );
}

/** For each task, how many observations did it each number of times. */
function visitTotals(corpus: Corpus): Map<number, number>[] {
  const made = Array.from({ length: corpus.taskNames.length + 1 }, () => new Map<number, number>());
  forEachChoice(corpus, ({ from, times, totals }) => {
    if (times[from] === 1) addTo(made[from], totals[from]);
  });
  return made;
}
