import type { Origin } from "./origin";
import { END, nodeIdOf, type Procedure, type ProcedureId, START } from "./procedure";
import type { Task } from "./task";

/** The tasks one after another. */
export function procedureOfTasks(
  id: ProcedureId,
  name: string,
  tasks: Task[],
  origin: Origin = "assumed",
): Procedure {
  const exitsTo = (task?: Task) => [{ to: task ? nodeIdOf(task.id) : END, weight: 1, origin }];
  const nodes: Procedure["nodes"] = [{ id: START, kind: "start", exits: exitsTo(tasks[0]) }];
  for (const [i, { id: task }] of tasks.entries())
    nodes.push({ id: nodeIdOf(task), kind: "task", task, exits: exitsTo(tasks[i + 1]) });
  nodes.push({ id: END, kind: "end" });
  return { id, name, nodes, cycles: [], pairs: [] };
}
