// Rules that each hold in the data can combine into a loop with no way out, in a situation that was never observed.
// Where that cannot be ruled out, a first rule sets the others aside after far more passes than anyone was seen to make.
import type { Condition } from "../model/condition";
import {
  type DecisionPoint,
  END,
  type Exit,
  exitLists,
  type NodeId,
  type Procedure,
  type Rule,
  START,
} from "../model/procedure";
import { addTo } from "../stats/summary";

/** Leaves room for the user to ask for more passes than were observed. */
const FEWEST_PASSES = 50;

/** A mined procedure seen from its tasks: each has its own exits, or those of the decision point that follows it. */
type Source = {
  id: NodeId;
  point?: DecisionPoint;
  lists: Exit[][];
  isPaired: boolean;
  reachable: () => Set<NodeId>;
};

/** `before` is left out where no rule reads it, or where passing over a paired task makes it unknown. */
type State = { source: Source; before?: NodeId };

/** `mostVisits` gives the most times that one observation reached a decision point. */
export function guardTraps(procedure: Procedure, mostVisits: (point: NodeId) => number): Procedure {
  const sources = sourcesOf(procedure);
  const guarded = new Set<NodeId>();
  if (alwaysEnds(sources, guarded)) return procedure;
  const points = [...sources.values()].flatMap(({ point }) => (point?.rules.length ? point.id : []));
  for (const id of points) guarded.add(id);
  for (const id of points.toSorted((a, b) => mostVisits(a) - mostVisits(b))) {
    guarded.delete(id);
    if (!alwaysEnds(sources, guarded)) guarded.add(id);
  }
  const nodes = procedure.nodes.map((node) =>
    node.kind === "decision" && guarded.has(node.id)
      ? { ...node, rules: [guardOf(node, mostVisits(node.id)), ...node.rules] }
      : node,
  );
  return { ...procedure, nodes };
}

function guardOf(point: DecisionPoint, mostVisits: number): Rule {
  const pooled = new Map<NodeId, number>();
  for (const { to, weight } of exitLists(point).flat()) addTo(pooled, to, weight);
  const value = Math.max(FEWEST_PASSES, 3 * mostVisits);
  const when: Condition[] = [{ left: { kind: "passes" }, is: ">=", right: { kind: "literal", value } }];
  const exits = [...pooled].map(([to, weight]): Exit => ({ to, weight, origin: "assumed" }));
  return { id: "way-out", when, exits: exits.sort((a, b) => b.weight - a.weight), origin: "assumed" };
}

function sourcesOf({ nodes, pairs }: Procedure): Map<NodeId, Source> {
  const paired = new Set<string>(pairs.flatMap(({ opens, closes }) => [opens, closes]));
  const sources = new Map<NodeId, Source>();
  for (const node of nodes) {
    if (node.kind !== "start" && node.kind !== "task") continue;
    const next = nodes.find(({ id }) => id === node.exits[0]?.to);
    const point = next?.kind === "decision" ? next : undefined;
    let reached: Set<NodeId> | undefined;
    const reachable = () => {
      if (reached) return reached;
      reached = new Set([node.id]);
      for (const id of reached) for (const { to } of sources.get(id)?.lists.flat() ?? []) reached.add(to);
      return reached;
    };
    const lists = exitLists(point ?? node);
    sources.set(node.id, { id: node.id, point, lists, isPaired: paired.has(node.id), reachable });
  }
  return sources;
}

/** Whether, from every state, each list of exits that could apply for ever has a way towards the end. */
function alwaysEnds(sources: Map<NodeId, Source>, guarded: Set<NodeId>): boolean {
  const states = new Map<string, State>();
  const enter = (id: NodeId, from?: Source): string => {
    const source = sources.get(id);
    if (!source) return END;
    const looksBack = source.point?.rules.some(({ when }) =>
      when.some(({ left }) => left.kind === "previous"),
    );
    const before = looksBack && !source.isPaired && !from?.isPaired ? from?.id : undefined;
    const key = JSON.stringify([id, before]);
    if (!states.has(key)) states.set(key, { source, before });
    return key;
  };
  enter(START);
  const open = new Map<string, string[][]>();
  for (const [key, state] of states) {
    const { source } = state;
    const onward = source.lists.map((list) => list.map(({ to }) => enter(to, source)));
    const isGuarded = source.point && guarded.has(source.point.id);
    open.set(key, isGuarded ? [onward.flat()] : onward.filter((_, list) => canLast(state, list, sources)));
  }
  for (let size = -1; size !== open.size; ) {
    size = open.size;
    for (const [key, lists] of open)
      if (lists.every((list) => list.some((next) => !open.has(next)))) open.delete(key);
  }
  return open.size === 0;
}

/** Whether a list could be taken for ever: the counts that taking it raises must not put it out of use. */
function canLast({ source, before }: State, list: number, sources: Map<NodeId, Source>): boolean {
  const rules = source.point?.rules ?? [];
  const ids = [source.id, before, ...source.lists[list].map(({ to }) => to)];
  const rising = new Set<string | undefined>(ids.filter((id) => id && !sources.get(id)?.isPaired));
  // A count can stay behind another only if that one rises too.
  for (const { left, is, right } of rules[list]?.when ?? []) {
    if (left.kind === "times" && right.kind === "times" && is === "<" && rising.has(left.task))
      rising.add(right.task);
  }
  const inTheEnd = ({ left, is, right }: Condition): boolean | undefined => {
    if (left.kind === "previous" && right.kind === "literal") return before && before === right.value;
    if (left.kind !== "times" || !rising.has(left.task)) return undefined;
    if (right.kind === "times" && source.reachable().has(right.task as string as NodeId)) return undefined;
    // A missing input fails either way.
    return is === "<" ? false : right.kind !== "input" || undefined;
  };
  const isShadowed = rules.slice(0, list).some(({ when }) => when.every((condition) => inTheEnd(condition)));
  return !isShadowed && !rules[list]?.when.some((condition) => inTheEnd(condition) === false);
}
