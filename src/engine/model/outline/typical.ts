import { END, exitLists, type NodeId, type Procedure, type ProcedureNode, START } from "../procedure";

/**
 * The typical observation as a way through the procedure, from Start to End, with the decision points and the user's own
 * steps that lie between its tasks. It has a gap where the user has removed a transition that was taken.
 */
export function typicalWay({ nodes, typical = [] }: Procedure): NodeId[] {
  if (typical.length === 0) return [];
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const isBetween = ({ id, kind }: ProcedureNode) => kind === "decision" || id.startsWith("added:");
  const between = (from: NodeId, to: NodeId): NodeId[] => {
    const ways = new Map<NodeId, NodeId[]>([[from, []]]);
    for (const [id, way] of ways) {
      const node = byId.get(id);
      for (const exit of node ? exitLists(node).flat() : []) {
        if (exit.to === to) return way;
        const next = byId.get(exit.to);
        if (next && isBetween(next) && !ways.has(next.id)) ways.set(next.id, [...way, next.id]);
      }
    }
    return [];
  };
  const stops = [START, ...typical, END];
  return stops.flatMap((id, index) => (index === 0 ? id : [...between(stops[index - 1], id), id]));
}

/** Some steps that were done once or several times over. */
export type Repeat<Step> = { steps: Step[]; times: number };

const LONGEST_REPEATED = 4;

/** "a a b c b c" is a twice, and then "b c" twice. */
export function withRepeatsCollapsed<Step>(steps: readonly Step[]): Repeat<Step>[] {
  const repeats: Repeat<Step>[] = [];
  for (let at = 0; at < steps.length; ) {
    let best = { length: 1, times: 1 };
    for (let length = 1; length <= LONGEST_REPEATED; length++) {
      let end = at + length;
      while (end < steps.length && steps[end] === steps[end - length]) end++;
      const times = Math.floor((end - at) / length);
      if (times > 1 && times * length > best.times * best.length) best = { length, times };
    }
    repeats.push({ steps: steps.slice(at, at + best.length), times: best.times });
    at += best.length * best.times;
  }
  return repeats;
}
