import type { Transition } from "../../../../engine/model/play/transitions";
import { END, type NodeId, START } from "../../../../engine/model/procedure";
import { sum } from "../../../../engine/stats/summary";

/** A graph with no more than about two transitions a node is read easily whole. */
export function isEasy(transitions: number, nodes: number): boolean {
  return transitions <= 2 * nodes + 8;
}

/** A denser graph opens with the paths that hold it together, and those with more than this share of all moves. */
const COMMON_SHARE = 0.01;

/** More edges than this cannot be told apart, and make the canvas slow. The table lists them all. */
const MOST_OPTIONAL = 800;

/** Among sections, an arrow that leads back has to be this much commoner to be drawn. */
const BACK_HANDICAP = 2;

/** Going by the data's counts, so that neither editing a probability nor sampling rearranges the picture. */
function byCount<Each extends Transition>(
  transitions: Each[],
  isBack?: (transition: Each) => boolean,
): Each[] {
  const countOf = (each: Each) => each.count / (isBack?.(each) ? BACK_HANDICAP : 1);
  return transitions.toSorted((a, b) => countOf(b) - countOf(a));
}

/** The commonest transitions that lead from the start to every node, and from every node to the end. */
function backboneOf<Each extends Transition>(ranked: Each[]): Set<Each> {
  const backbone = new Set<Each>();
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

type Choosing<Each> = {
  /** The step into a decision point is half a move: only the step out of that point is counted. */
  isHalfMove: (transition: Each) => boolean;
  isBack?: (transition: Each) => boolean;
  isKept?: (transition: Each) => boolean;
  main?: ReadonlySet<Each>;
  /** How many to draw at first, unless the graph needs more to hold together. */
  most?: number;
  /** The slider's setting, once the user has moved it. */
  paths?: number;
};

/**
 * The transitions to draw, and the share of all moves that the others carry. What the user made is always drawn,
 * and so is the main path, as far as `most` allows.
 */
export function mainPaths<Each extends Transition>(
  transitions: Each[],
  { isHalfMove, isBack, isKept, main, most, paths }: Choosing<Each>,
): { shown: Each[]; hidden: Each[]; hiddenShare: number; paths: number; hasRarePaths: boolean } {
  let ranked = byCount(transitions, isBack);
  const isMain = (each: Each) => main?.has(each) === true;
  // A visit that wanders through every section would alone be too many arrows. It then only has first claim on them.
  const isCrowded =
    new Set([...backboneOf(ranked), ...(main ?? [])]).size > (most ?? Number.POSITIVE_INFINITY);
  if (isCrowded) ranked = [...ranked.filter(isMain), ...ranked.filter((each) => !isMain(each))];
  const backbone = backboneOf(ranked);
  const optional = ranked.filter(
    (each) =>
      !backbone.has(each) && (isCrowded || !isMain(each)) && !isKept?.(each) && each.origin !== "edited",
  );
  const moves = transitions.filter((each) => !isHalfMove(each));
  const offered = Math.min(optional.length, MOST_OPTIONAL);
  const usual = () => {
    if (most === undefined && isEasy(transitions.length, new Set(transitions.map(({ from }) => from)).size))
      return offered;
    const least = COMMON_SHARE * sum(moves.map(({ count }) => count));
    const room = (most ?? Number.POSITIVE_INFINITY) - (transitions.length - optional.length);
    return Math.max(
      0,
      Math.min(Math.floor(room), optional.filter((each) => each.count > least || isMain(each)).length),
    );
  };
  // Squared, because the first few matter most and the long tail hardly at all.
  const drawn = paths === undefined ? usual() : Math.ceil(paths * paths * offered);
  const hidden = new Set(optional.slice(drawn));
  const flowOf = (some: Each[]) => sum(some.map(({ flow }) => flow));
  const hiddenFlow = flowOf(moves.filter((each) => hidden.has(each)));
  return {
    shown: transitions.filter((each) => !hidden.has(each)),
    hidden: [...hidden],
    paths: paths ?? (offered > 0 ? Math.sqrt(drawn / offered) : 1),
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

/** For a procedure with no typical observation: the way from start to end whose least used transition is used most. */
export function mainWay<Each extends Transition>(transitions: Each[]): Set<Each> {
  const ranked = transitions
    .filter(({ probability }) => probability > 0)
    .sort((a, b) => b.count - a.count || b.flow - a.flow);
  const wayIn = new Map<NodeId, Each | undefined>([[START, undefined]]);
  while (!wayIn.has(END)) {
    const next = ranked.find(({ from, to }) => wayIn.has(from) && !wayIn.has(to));
    if (!next) break;
    wayIn.set(next.to, next);
  }
  const way = new Set<Each>();
  for (let step = wayIn.get(END); step; step = wayIn.get(step.from)) way.add(step);
  return way;
}
