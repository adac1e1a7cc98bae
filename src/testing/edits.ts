import { nodeName } from "../engine/model/names";

/** Makes edits of the main procedure in turn. */
export const edited = (model, ...edits) => edits.reduce((now, edit) => edit(now, "main"), model);

/** The id of the node with a name, in any procedure. */
export const idOf = (model, name) =>
  model.procedures.flatMap(({ nodes }) => nodes).find((node) => nodeName(model, node) === name)?.id;

export const taskNamed = (model, name) => model.tasks.find((task) => task.name === name);

export const times = (count, observation) => new Array(count).fill(observation);
