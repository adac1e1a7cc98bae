import { produce } from "immer";
import {
  END,
  type Exit,
  exitLists,
  type NodeId,
  type Procedure,
  type ProcedureNode,
  START,
  totalWeight,
} from "../model/procedure";

type Link = { from: NodeId; exit: Exit; lasting: boolean };

/** A rule that counts passes stops matching, so a way to the end must not depend on it. */
function runsOut(node: ProcedureNode, list: number): boolean {
  return (
    node.kind === "decision" &&
    !!node.rules[list]?.when.some(({ left, is }) => left.kind === "passes" && is === "<")
  );
}

/**
 * Removes exits with less than `share` of their list. Where that would leave a node unreachable or unable to end,
 * the commonest exits that mend it are kept.
 */
export function prune(procedure: Procedure, share: number): Procedure {
  if (share === 0) return procedure;
  const links: Link[] = [];
  const kept = new Set<Exit>();
  for (const node of procedure.nodes) {
    exitLists(node).forEach((list, index) => {
      const least = Math.min(share * totalWeight(list), Math.max(...list.map((exit) => exit.weight)));
      for (const exit of list) {
        links.push({ from: node.id, exit, lasting: !runsOut(node, index) });
        if (exit.weight >= least) kept.add(exit);
      }
    });
  }
  links.sort((a, b) => b.exit.weight - a.exit.weight);
  const forwards = links.map(({ from, exit }) => ({ near: from, far: exit.to, exit }));
  connect(START, forwards, kept);
  const lasting = links.filter((link) => link.lasting);
  const backwards = lasting.map(({ from, exit }) => ({ near: exit.to, far: from, exit }));
  connect(END, backwards, kept);

  return produce(procedure, (draft) => {
    procedure.nodes.forEach((node, index) => {
      const drafts = exitLists(draft.nodes[index]);
      exitLists(node).forEach((list, i) => {
        drafts[i].splice(0, list.length, ...list.filter((exit) => kept.has(exit)));
      });
    });
  });
}

/** Searches outwards from `root` over kept exits. Whenever none leads further, it keeps the first link that does. */
function connect(root: NodeId, links: { near: NodeId; far: NodeId; exit: Exit }[], kept: Set<Exit>): void {
  const reached = new Set([root]);
  for (;;) {
    const outward = links.filter(({ near, far }) => reached.has(near) && !reached.has(far));
    if (outward.length === 0) return;
    if (!outward.some(({ exit }) => kept.has(exit))) kept.add(outward[0].exit);
    for (const { far, exit } of outward) if (kept.has(exit)) reached.add(far);
  }
}
