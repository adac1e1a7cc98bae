import { type Model, proceduresUnder } from "../model";
import { nodeNames } from "../names";
import { END, exitLists, isBetweenSteps, type NodeId, type Procedure, START } from "../procedure";

/** Its steps by name, also those that are now in a sub-procedure. */
export function typicalSteps(model: Model, { id, typical = [] }: Procedure): string[] {
  const names = new Map(proceduresUnder(model, id).flatMap((each) => [...nodeNames(model, each)]));
  return typical.flatMap((step) => names.get(step) ?? []);
}

/** Steps in a row that are now in one sub-procedure become the node that opens it. */
function typicalNodes(model: Model, { nodes, typical = [] }: Procedure): NodeId[] {
  const openers = new Map(
    nodes.flatMap((node) => {
      const opens = node.kind === "task" && model.tasks.find(({ id }) => id === node.task)?.opens;
      const inside = opens ? proceduresUnder(model, opens).flatMap((each) => each.nodes) : [];
      return inside.map(({ id }) => [id, node.id] as const);
    }),
  );
  return typical.flatMap((id, at) => {
    const opener = openers.get(id);
    return opener && opener === openers.get(typical[at - 1]) ? [] : (opener ?? id);
  });
}

/**
 * The typical observation as a way through the procedure, from Start to End, with the decision points and the user's own
 * steps that lie between its tasks. It has a gap where the user has removed a transition that was taken.
 */
export function typicalWay(model: Model, procedure: Procedure): NodeId[] {
  const typical = typicalNodes(model, procedure);
  if (typical.length === 0) return [];
  const byId = new Map(procedure.nodes.map((node) => [node.id, node]));
  const between = (from: NodeId, to: NodeId): NodeId[] => {
    const ways = new Map<NodeId, NodeId[]>([[from, []]]);
    for (const [id, way] of ways) {
      const node = byId.get(id);
      for (const exit of node ? exitLists(node).flat() : []) {
        if (exit.to === to) return way;
        const next = byId.get(exit.to);
        if (next && isBetweenSteps(next) && !ways.has(next.id)) ways.set(next.id, [...way, next.id]);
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
