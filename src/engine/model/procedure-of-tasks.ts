import { END, nodeIdOf, type Procedure, type ProcedureId, START } from "./procedure";
import type { Task } from "./task";

/** The tasks one after another. */
export function procedureOfTasks(id: ProcedureId, name: string, tasks: Task[]): Procedure {
  const exitsTo = (task: Task | undefined) => [
    { to: task ? nodeIdOf(task.id) : END, weight: 1, origin: "assumed" as const },
  ];
  return {
    id,
    name,
    nodes: [
      { id: START, kind: "start", exits: exitsTo(tasks[0]) },
      ...tasks.map((task, i) => ({
        id: nodeIdOf(task.id),
        kind: "task" as const,
        task: task.id,
        exits: exitsTo(tasks[i + 1]),
      })),
      { id: END, kind: "end" },
    ],
    cycles: [],
    pairs: [],
  };
}
