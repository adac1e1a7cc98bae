import type { Transition } from "../../../../engine/model/play/transitions";
import { END, type NodeId, START } from "../../../../engine/model/procedure";
import { sum } from "../../../../engine/stats/summary";

/** A graph with no more than this many transitions a node is read easily whole. */
const EASY_DENSITY = 2;

/** A denser graph opens with the paths that hold it together, and those with more than this share of all moves. */
const COMMON_SHARE = 0.01;

/** More edges than this cannot be told apart, and make the canvas slow. The table lists them all. */
const MOST_OPTIONAL = 800;

/** Going by the data's counts, so that editing a probability does not rearrange the picture. */
function byCount(transitions: Transition[]): Transition[] {
  return transitions.toSorted((a, b) => b.count - a.count || b.flow - a.flow);
}

/** The commonest transitions that lead from the start to every node, and from every node to the end. */
function backboneOf(ranked: Transition[]): Set<Transition> {
  const backbone = new Set<Transition>();
  const spread = (root: NodeId, near: "from" | "to", far: "from" | "to") => {
    const reached = new Set([root]);
    for (;;) {
      const next = ranked.find((each) => reached.has(each[near]) && !reached.has(each[far]));
      if (!next) return;
      backbone.add(next);
      reached.add(next[far]);
    }
  };
  spread(START, "from", "to");
  spread(END, "to", "from");
  return backbone;
}

/** The slider's setting, in its steps of a twentieth, until the user moves it. */
function usualPaths(transitions: Transition[], optional: Transition[], moves: Transition[]): number {
  if (transitions.length <= EASY_DENSITY * new Set(transitions.map(({ from }) => from)).size + 8) return 1;
  const least = COMMON_SHARE * sum(moves.map(({ count }) => count));
  const common = optional.filter(({ count }) => count > least).length;
  return common && Math.round(20 * Math.sqrt(common / Math.min(optional.length, MOST_OPTIONAL))) / 20;
}

/**
 * The transitions to draw, and the share of all moves that the others carry. What the user made is always drawn.
 * The step from a task to its own decision point `isHalfMove`: only the step out of that point is counted.
 */
export function mainPaths(
  transitions: Transition[],
  isHalfMove: (transition: Transition) => boolean,
  chosen?: number,
): { shown: Transition[]; hidden: Transition[]; hiddenShare: number; paths: number; hasRarePaths: boolean } {
  const ranked = byCount(transitions);
  const backbone = backboneOf(ranked);
  const optional = ranked.filter((each) => !backbone.has(each) && each.origin !== "edited");
  const moves = transitions.filter((each) => !isHalfMove(each));
  const paths = chosen ?? usualPaths(transitions, optional, moves);
  // Squared, because the first few matter most and the long tail hardly at all.
  const hidden = new Set(optional.slice(Math.ceil(paths * paths * Math.min(optional.length, MOST_OPTIONAL))));
  const flowOf = (some: Transition[]) => sum(some.map(({ flow }) => flow));
  const hiddenFlow = flowOf(moves.filter((each) => hidden.has(each)));
  return {
    shown: transitions.filter((each) => !hidden.has(each)),
    hidden: [...hidden],
    paths,
    hasRarePaths: optional.length > 0,
    hiddenShare: hiddenFlow && hiddenFlow / flowOf(moves),
  };
}

/** No more than `most` edges, unless the graph needs more to hold together. */
export function mainEdges<Edge extends { transition: Transition }>(edges: Edge[], most: number): Edge[] {
  if (edges.length <= most) return edges;
  const ranked = byCount(edges.map(({ transition }) => transition));
  const kept = backboneOf(ranked);
  for (const each of ranked) if (kept.size < most) kept.add(each);
  return edges.filter(({ transition }) => kept.has(transition));
}

/** The way from start to end whose least used transition is used most. */
export function mainWay(transitions: Transition[]): Set<Transition> {
  const ranked = transitions.filter(({ flow }) => flow > 0).sort((a, b) => b.flow - a.flow);
  const wayIn = new Map<NodeId, Transition | undefined>([[START, undefined]]);
  while (!wayIn.has(END)) {
    const next = ranked.find(({ from, to }) => wayIn.has(from) && !wayIn.has(to));
    if (!next) break;
    wayIn.set(next.to, next);
  }
  const way = new Set<Transition>();
  for (let step = wayIn.get(END); step; step = wayIn.get(step.from)) way.add(step);
  return way;
}
