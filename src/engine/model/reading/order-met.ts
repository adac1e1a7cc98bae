import { exitLists, type NodeId, type Procedure, type ProcedureNode, START } from "../procedure";

/** Along the commonest way from the start first, and what cannot be reached last. */
export function inOrderMet(procedure: Procedure): ProcedureNode[] {
  const nodes = new Map(procedure.nodes.map((node) => [node.id, node]));
  const met = new Set<NodeId>();
  const waiting = [START];
  for (let id = waiting.pop(); id; id = waiting.pop()) {
    const node = nodes.get(id);
    if (!node || met.has(id)) continue;
    met.add(id);
    const exits = exitLists(node).flat();
    for (const { to } of exits.sort((a, b) => (a.count ?? 0) - (b.count ?? 0))) waiting.push(to);
  }
  return [...new Set([...met, ...nodes.keys()])].flatMap((id) => nodes.get(id) ?? []);
}
