// A protocol names tasks as the source files do. A log or a model may since have renamed or merged them.
import { sourcesOf, sourcesUnder } from "../model/lineage";
import type { Model, Renaming } from "../model/model";
import { minedNameOf, type TaskId, taskIdOf } from "../model/task";

/** A task as it is shown, with the names that it stands for in a protocol. */
export type Term = { name: string; sources: string[] };

/** One for each task of a log or a model. */
export type Vocabulary = Term[];

const namesOf = (ids: TaskId[]) => ids.flatMap((id) => minedNameOf(id) ?? []);

export function vocabularyOfLog(
  taskNames: readonly string[],
  renamings: readonly Renaming[] = [],
): Vocabulary {
  return taskNames.map((name) => ({
    name,
    sources: [...new Set([...namesOf(sourcesUnder(taskIdOf(name), renamings)), name])],
  }));
}

/** A task that was never mined goes by its own name. */
export function vocabularyOfModel(model: Model): Vocabulary {
  return model.tasks.map(({ id, name }) => ({
    name,
    sources: [...new Set([...namesOf(sourcesOf(model, id)), minedNameOf(id) ?? name])],
  }));
}

export const isNamed = ({ sources }: Term, names: readonly string[]): boolean =>
  sources.some((source) => names.includes(source));

/** What to show for the names in a protocol. One that no task has stays as it is. */
export function shownNames(names: readonly string[], vocabulary: Vocabulary): string[] {
  return [...new Set(names.map((name) => vocabulary.find((term) => isNamed(term, [name]))?.name ?? name))];
}

/** What a protocol should hold for tasks that were chosen by the names on show. */
export function sourceNames(shown: readonly string[], vocabulary: Vocabulary): string[] {
  return [
    ...new Set(shown.flatMap((name) => vocabulary.find((term) => term.name === name)?.sources ?? name)),
  ];
}

export function unknownNames(names: readonly string[], vocabulary: Vocabulary): string[] {
  return [...new Set(names)].filter((name) => !vocabulary.some((term) => isNamed(term, [name])));
}
