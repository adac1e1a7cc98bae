// A task's id changes when it is renamed or merged on Data, or merged in the editor. Its sources never do: they are
// the ids that the tasks behind it would have with none of that done. They say which task of one model is which of another.
import type { Model, Renaming } from "./model";
import { minedNameOf, type Task, type TaskId, taskIdOf } from "./task";

export function renamed(name: string, renamings: readonly Renaming[]): string {
  return renamings.reduce((now, { tasks, to }) => (tasks.includes(now) ? to : now), name);
}

/** The id that mining gives a source, under those renamings. */
export function minedIdOf(source: TaskId, renamings: readonly Renaming[] = []): TaskId {
  const name = minedNameOf(source);
  return name === undefined ? source : taskIdOf(renamed(name, renamings));
}

/** The sources of a mined id, under those renamings. */
export function sourcesUnder(id: TaskId, renamings: readonly Renaming[] = []): TaskId[] {
  const name = minedNameOf(id);
  if (name === undefined) return [id];
  const names = renamings.reduceRight(
    (later, { tasks, to }) => [
      ...later.filter((each) => each !== to && !tasks.includes(each)),
      ...(later.includes(to) ? tasks : []),
    ],
    [name],
  );
  return names.map(taskIdOf);
}

/** None, if the model has no such task. */
export function sourcesOf({ tasks, mining }: Model, id: TaskId): TaskId[] {
  const task = tasks.find((each) => each.id === id);
  return (task ? [id, ...(task.standsFor ?? [])] : []).flatMap((each) =>
    sourcesUnder(each, mining?.renamings),
  );
}

/** The model's task that a source id now maps to, after renaming and merging. */
export function heirOf({ tasks, mining }: Model, source: TaskId): Task | undefined {
  const id = minedIdOf(source, mining?.renamings);
  return tasks.find((task) => task.id === id) ?? tasks.find(({ standsFor }) => standsFor?.includes(id));
}

export function heirsOf(model: Model, sources: readonly TaskId[]): TaskId[] {
  return [...new Set(sources.flatMap((source) => heirOf(model, source)?.id ?? []))];
}
