// A procedure as it is shown and exported: with the shares that runs give, and only the counts that still hold.
import { dequal } from "dequal";
import { sum } from "../../stats/summary";
import type { Condition, Operand } from "../condition";
import type { Model } from "../model";
import {
  boxOf,
  combined,
  type DecisionPoint,
  type Exit,
  isTyped,
  type Procedure,
  type ProcedureNode,
  totalWeight,
  withLists,
} from "../procedure";
import { type RunCounts, runCountsOf } from "./run-counts";

/**
 * For each of a node's lists, whether it still takes the moves that it was counted from. It does not once its own
 * conditions have changed, or the set of rules that are tried before it.
 */
export function countsHold({ mining }: Model, node: ProcedureNode): boolean[] {
  if (node.kind !== "decision") return [true];
  const mined = mining?.base.procedures.flatMap(({ nodes }) => nodes).find(({ id }) => id === node.id);
  // Merging tasks changes what a condition calls a task, and not what it counts.
  const nameOf = (operand: Operand) =>
    (operand.kind === "times" && operand.node) || Object.values(operand).sort();
  const textOf = (when: Condition[] = []) =>
    JSON.stringify(when.map(({ left, is, right }) => [nameOf(left), is, nameOf(right)]));
  const casesOf = ({ rules }: Pick<DecisionPoint, "rules">, index: number) => [
    textOf(rules[index]?.when),
    new Set(rules.slice(0, index).map(({ when }) => textOf(when))),
  ];
  const before = mined?.kind === "decision" ? mined : { rules: [] };
  return [...node.rules, undefined].map((rule, index) => {
    const was = rule ? before.rules.findIndex(({ id }) => id === rule.id) : before.rules.length;
    return !mining || (was >= 0 && dequal(casesOf(node, index), casesOf(before, was)));
  });
}

export function withoutStaleCounts(model: Model, procedure: Procedure): Procedure {
  const nodes = procedure.nodes.map((node) => {
    const holds = countsHold(model, node);
    if (holds.every(Boolean)) return node;
    return withLists(node, (exits, list) =>
      holds[list]
        ? exits
        : exits.map(
            ({ count: _, ...exit }): Exit => ({
              ...exit,
              origin: exit.origin === "observed" ? "assumed" : exit.origin,
            }),
          ),
    );
  });
  return { ...procedure, nodes };
}

/** Runs are counted to about this precision, and a smaller difference from the data's own share is theirs. */
const CLOSE_ENOUGH = 0.007;

export function agreesWithRuns(weights: number[], taken: number[]): boolean {
  const [a, b] = [sum(weights), sum(taken)];
  return weights.every((weight, i) => {
    const [share, run] = [weight / a, taken[i] / b];
    // A rare exit that runs take twice as often, or never, is shown as such.
    return Math.abs(share - run) < Math.min(CLOSE_ENOUGH, Math.max(share, run) / 2 + 1e-9);
  });
}

/** A typed share, and a list that no run reached, stay as they are. */
function asTaken(exits: Exit[], taken: number[] | undefined): Exit[] {
  if (taken?.length !== exits.length) return exits;
  const untyped = sum(taken.filter((_, exit) => !isTyped(exits[exit])));
  const weight = totalWeight(exits.filter((exit) => !isTyped(exit)));
  const moved = exits.map((exit, i) =>
    isTyped(exit) ? exit : { ...exit, weight: (weight * taken[i]) / untyped },
  );
  const [shown, run] = [exits, moved].map((list) => list.map((exit) => exit.weight));
  return untyped > 0 && !agreesWithRuns(shown, run) ? moved : exits;
}

/** For reading only: habits would count twice if it were played. */
export function withRunShares(model: Model, procedure: Procedure, counts: RunCounts): Procedure {
  const taken = counts.get(procedure.id);
  const nodes = withoutStaleCounts(model, procedure).nodes.map((node) =>
    withLists(node, (exits, list) => asTaken(exits, taken?.get(node.id)?.[list])),
  );
  return { ...procedure, nodes };
}

/** The same, with one exit in each list for all the nodes of a merged task. */
export function procedureAsRun(
  model: Model,
  procedure: Procedure,
  counts: RunCounts = runCountsOf(model),
): Procedure {
  const asRun = withRunShares(model, procedure, counts);
  if (!procedure.nodes.some((node) => node.kind === "task" && node.merged)) return asRun;
  const pooled = (exits: Exit[]) => {
    const boxes = exits.map(({ to }) => boxOf(procedure, to));
    return combined(exits.map((exit, i) => ({ ...exit, to: exits[boxes.indexOf(boxes[i])].to })));
  };
  return { ...asRun, nodes: asRun.nodes.map((node) => withLists(node, pooled)) };
}
