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

const LONGEST_REPEATED = 4;

/** `write` gives the text for some steps that were done twice or more over. */
function collapsed(steps: string[], longest: number, write: (repeated: string[]) => string): string[] {
  const written: string[] = [];
  for (let at = 0; at < steps.length; ) {
    let best = { length: 1, times: 1 };
    for (let length = 1; length <= longest; length++) {
      let end = at + length;
      while (end < steps.length && steps[end] === steps[end - length]) end++;
      const times = Math.floor((end - at) / length);
      if (times > 1 && times * length > best.times * best.length) best = { length, times };
    }
    written.push(best.times > 1 ? `${write(steps.slice(at, at + best.length))} ×${best.times}` : steps[at]);
    at += best.length * best.times;
  }
  return written;
}

/** "a a b c b c" is "a ×2" and then "(b, c) ×2". */
export function withRepeatsCollapsed(steps: string[]): string[] {
  const single = collapsed(steps, 1, ([step]) => step);
  return collapsed(single, LONGEST_REPEATED, (repeated) => `(${repeated.join(", ")})`);
}
