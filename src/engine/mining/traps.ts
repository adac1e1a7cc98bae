// Rules that each hold in the data can combine into a loop with no way out, in a situation that was never observed.

import { groupBy } from "../maps";
import { holds } from "../model/condition";
import type { InputTable, Value } from "../model/input";
import { END, exitLists, type NodeId, type ProcedureNode, START } from "../model/procedure";
import { reachableFrom } from "../reachable";
import type { Structure } from "./parts";

/** The node whose steps a mined point counts, if it asks how often rather than about a column. */
function countedBy(node: ProcedureNode): NodeId | undefined {
  const left = node.kind === "decision" ? node.rules[0]?.when[0].left : undefined;
  return left?.kind === "times" ? left.node : undefined;
}

/** For each observed combination of the columns, the list that each node then takes. Undefined where it counts. */
function situationsOf(nodes: ProcedureNode[], [table]: InputTable[]): (number | undefined)[][] {
  const listAt = (node: ProcedureNode, values: (Value | null)[]) => {
    if (node.kind !== "decision") return 0;
    if (countedBy(node)) return undefined;
    const rule = node.rules.findIndex(({ when: [{ left, is, right }] }) =>
      left.kind === "input" && right.kind === "literal"
        ? holds(values[table.inputs.indexOf(left.input)] ?? undefined, is, right.value)
        : false,
    );
    return rule < 0 ? node.rules.length : rule;
  };
  const all = (table?.rows ?? [{ values: [] }]).map(({ values }) =>
    nodes.map((node) => listAt(node, values)),
  );
  return [...new Map(all.map((lists) => [lists.join(), lists])).values()];
}

function reachedFrom(roots: NodeId[], links: [near: NodeId, far: NodeId][]): Set<NodeId> {
  const onward = groupBy(links, ([near]) => near);
  return reachableFrom(roots, (id) => onward.get(id)?.map(([, far]) => far) ?? []);
}

/**
 * Whether a run of a mined procedure ends, whatever its columns say and whichever counts are still short. While a count
 * is short, reaching the task that it counts is as good as reaching the end: that can only happen so often.
 */
export function alwaysEnds({ procedures: [{ nodes }], inputTables }: Structure): boolean {
  const counting = nodes.filter(countedBy);
  const linksOf = (node: ProcedureNode, list?: number) =>
    (list === undefined ? exitLists(node).flat() : (exitLists(node)[list] ?? [])).map(
      ({ to }): [NodeId, NodeId] => [node.id, to],
    );
  return situationsOf(nodes, inputTables).every((lists) => {
    const reached = reachedFrom(
      [START],
      nodes.flatMap((node, i) => linksOf(node, lists[i])),
    );
    return Array.from({ length: 1 << counting.length }).every((_, bits) => {
      const short = counting.filter((_, i) => bits & (1 << i));
      const links = nodes.flatMap((node, i) => linksOf(node, lists[i] ?? (short.includes(node) ? 0 : 1)));
      const ends = [END, ...short.flatMap((node) => countedBy(node) ?? [])];
      const ending = reachedFrom(
        ends,
        links.map(([from, to]) => [to, from]),
      );
      return [...reached].every((id) => ending.has(id));
    });
  });
}
