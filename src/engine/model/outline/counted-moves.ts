// What the counts on a procedure's exits say of its shape. Edits of probabilities leave them alone.
import { addTo } from "../../stats/summary";
import { END, exitLists, type NodeId, type Procedure, START } from "../procedure";

export type Move = { from: NodeId; to: NodeId; count: number };

const ROUNDS = 100;

export function countedMoves({ nodes }: Procedure): Move[] {
  return nodes.flatMap((node) =>
    exitLists(node)
      .flat()
      .flatMap(({ to, count }) => (count ? { from: node.id, to, count } : [])),
  );
}

/** How often each node was left, or reached. */
export function totalsOf(moves: readonly Move[], end: "from" | "to"): Map<NodeId, number> {
  const totals = new Map<NodeId, number>();
  for (const move of moves) addTo(totals, move[end], move.count);
  return totals;
}

/** The mean number of moves between each node and `root`, were each move drawn by its count alone. */
function distances(moves: readonly Move[], root: NodeId, near: "from" | "to"): Map<NodeId, number> {
  const far = near === "from" ? "to" : "from";
  const totals = totalsOf(moves, far);
  let known = new Map<NodeId, number>();
  for (let round = 0; round < ROUNDS; round++) {
    const next = new Map([[root, 0]]);
    for (const move of moves)
      addTo(
        next,
        move[far],
        ((1 + (known.get(move[near]) ?? 0)) * move.count) / (totals.get(move[far]) || 1),
      );
    known = next;
  }
  return known;
}

/** How far through an observation each node comes, from 0 at Start to 1 at End. */
export function stagesOf(moves: readonly Move[]): (node: NodeId) => number {
  const [behind, ahead] = [distances(moves, START, "from"), distances(moves, END, "to")];
  return (node) => {
    const [done, left] = [behind.get(node) ?? 0, ahead.get(node) ?? 0];
    return done + left > 0 ? done / (done + left) : 0.5;
  };
}
