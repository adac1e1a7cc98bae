import { appendTo, memoised } from "../../maps";
import { hashText } from "../../stats/random";
import type { NodeId, Procedure } from "../procedure";
import type { Section } from "../section";
import { byStage, communitiesOf, FEWEST_TO_DIVIDE } from "./communities";
import { countedMoves, type Move, stagesOf, totalsOf } from "./counted-moves";

/** A move is followed through no more decision points in a row than this. */
const MOST_POINTS = 4;

/** From the first task or value of the section. It is hashed, so that an id never gives away a name. */
export function sectionIdOf(content: string): string {
  return `section:${(hashText(content) >>> 0).toString(36)}`;
}

/** For a procedure that came with counts and without sections: one from an earlier release, or from a model file. */
export const sectionsFromTransitions = memoised((procedure: Procedure): Section[] => {
  const moves = countedMoves(procedure);
  const leaving = totalsOf(moves, "from");
  const tasks = procedure.nodes.flatMap(({ id, kind }) => (kind === "task" && leaving.has(id) ? id : []));
  if (tasks.length < FEWEST_TO_DIVIDE) return [];
  const indexes = new Map(tasks.map((id, index) => [id, index]));
  const exits = new Map<NodeId, Move[]>();
  for (const move of moves) appendTo(exits, move.from, move);

  const nextAfter = (task: NodeId) => {
    const counts = new Float64Array(tasks.length);
    const follow = (from: NodeId, share: number, points: number) => {
      for (const { to, count } of exits.get(from) ?? []) {
        const index = indexes.get(to);
        if (index !== undefined) counts[index] += share * count;
        else if (points < MOST_POINTS) follow(to, (share * count) / (leaving.get(to) ?? 1), points + 1);
      }
    };
    follow(task, 1, 0);
    return counts;
  };
  const traffic = { moves: tasks.map(nextAfter), stages: tasks.map(stagesOf(moves)) };
  const weights = tasks.map((id) => leaving.get(id) ?? 0);
  return byStage(communitiesOf(traffic), traffic, weights).map((group) => ({
    id: sectionIdOf(tasks[group[0]]),
    nodes: group.map((task) => tasks[task]),
  }));
});
