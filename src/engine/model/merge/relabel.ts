import { produce } from "immer";
import { withIds } from "../edit/rename-ids";
import { minedIdOf, sourcesUnder } from "../lineage";
import type { Model, Renaming } from "../model";
import { minedNameOf, passesInputOf, taskIdOf } from "../task";

/**
 * A model that was mined earlier, with its tasks called what `renamings` now call them. It behaves as it did, so a
 * task that has since been merged or parted stays as it is until the model is built again.
 */
export function relabelled(model: Model, renamings: Renaming[]): Model {
  const { mining } = model;
  if (!mining || model.routine) return model;
  const fates = mining.base.tasks.map(({ id }) => ({
    id,
    heirs: [...new Set(sourcesUnder(id, mining.renamings).map((source) => minedIdOf(source, renamings)))],
  }));
  const alone = fates.filter(
    ({ id, heirs }) =>
      heirs.length === 1 && !fates.some((other) => other.id !== id && other.heirs.includes(heirs[0])),
  );
  const isWhole = alone.length === fates.length;
  const steps = alone.flatMap(({ id, heirs: [heir] }): Renaming[] => {
    const [from, to] = [minedNameOf(id), minedNameOf(heir)];
    const isTaken = !isWhole && fates.some((other) => other.id === heir);
    return from === undefined || to === undefined || from === to || isTaken ? [] : [{ tasks: [from], to }];
  });
  if (steps.length === 0) return model;

  const ids = new Map<string, string>();
  for (const { tasks, to } of steps)
    ids.set(taskIdOf(tasks[0]), taskIdOf(to)).set(passesInputOf(tasks[0]), passesInputOf(to));
  return produce(withIds(model, ids), (draft) => {
    if (!draft.mining) return;
    draft.mining.renamings = isWhole ? renamings : [...(mining.renamings ?? []), ...steps];
    for (const task of [...draft.tasks, ...draft.mining.base.tasks]) {
      const step = steps.find(({ tasks, to }) => task.id === taskIdOf(to) && task.name === tasks[0]);
      // A name that the user has given another task is left to it.
      if (step && !model.tasks.some(({ id, name }) => name === step.to && !ids.has(id))) task.name = step.to;
    }
  });
}
