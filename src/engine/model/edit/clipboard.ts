// Copying nodes, within a model or from one project to another.

import { tableOf } from "../input-table";
import type { Model, ModelContent } from "../model";
import { allRules, inputsReadBy, proceduresUnder } from "../model";
import { END, exitLists, type NodeId, type Procedure, START } from "../procedure";
import { addNodes, type Edit, editing, freeName, freshIds } from "./editing";
import { removeOrphans } from "./orphans";
import { withIds } from "./rename-ids";
import { replaceExits } from "./shares";

/** Nodes with all that they need to work elsewhere. */
export type Clip = ModelContent & Pick<Procedure, "nodes" | "cycles">;

export function copyNodes(model: Model, procedure: Procedure, ids: readonly NodeId[]): Clip {
  const nodes = procedure.nodes.filter(({ id }) => ids.includes(id) && id !== START && id !== END);
  const tasksIn = (within: Procedure["nodes"]) =>
    model.tasks.filter(({ id }) => within.some((node) => node.kind === "task" && node.task === id));
  const procedures = [
    ...new Set(tasksIn(nodes).flatMap(({ opens }) => (opens ? proceduresUnder(model, opens) : []))),
  ];
  const read = inputsReadBy(allRules({ ...model, procedures: [{ ...procedure, nodes }, ...procedures] }));
  return {
    nodes,
    cycles: procedure.cycles.filter((cycle) =>
      [cycle.decisionPoint, ...cycle.nodes].every((id) => ids.includes(id)),
    ),
    tasks: tasksIn([...nodes, ...procedures.flatMap((each) => each.nodes)]),
    procedures,
    inputs: model.inputs.filter(({ id }) => read.has(id)),
    inputTables: model.inputTables.filter(({ inputs }) => inputs.some((id) => read.has(id))),
  };
}

/** The copies are tasks of their own. They keep their exits to whatever is here too, and share inputs of the same name. */
export function paste(clip: Clip): Edit {
  return (model, id) => {
    const fresh = freshIds([model, clip]);
    const isHere = ({ id, name }: { id: string; name: string }) =>
      model.inputs.some((input) => input.id === id && input.name === name);
    const inputs = clip.inputs.filter((input) => !isHere(input));
    const nested = clip.procedures.flatMap((each) => [each, ...each.nodes, ...each.cycles]);
    const owned: string[] = [...clip.nodes, ...clip.cycles, ...clip.tasks, ...inputs, ...nested].map(
      (each) => each.id,
    );
    const ids = new Map(
      [...new Set(owned)].filter((each) => each !== START && each !== END).map((each) => [each, fresh()]),
    );
    const inputIds = inputs.map((input) => input.id);
    const inputTables = clip.inputTables.flatMap((table) => tableOf(table, inputIds));
    const copy = withIds({ ...clip, inputs, inputTables }, ids);

    return editing((procedure, draft) => {
      const targets = new Set([...procedure.nodes, ...copy.nodes].map((node) => node.id));
      for (const list of copy.nodes.flatMap(exitLists))
        replaceExits(list, ({ to }) => (targets.has(to) ? undefined : []));
      for (const node of [...copy.nodes, ...copy.procedures.flatMap(({ nodes }) => nodes)]) {
        // Nobody observed the copy.
        if (node.kind === "task") delete node.isMeasured;
        for (const exit of exitLists(node).flat())
          Object.assign(exit, { origin: "edited", count: undefined });
      }
      for (const task of copy.tasks) {
        if (draft.tasks.some(({ name }) => name === task.name))
          task.name = freeName(`${task.name} copy`, draft.tasks);
        for (const opened of copy.procedures) if (opened.id === task.opens) opened.name = task.name;
        draft.tasks.push(task);
      }
      addNodes(procedure, ...copy.nodes);
      procedure.cycles.push(...copy.cycles.map(({ evidence: _, ...cycle }) => cycle));
      draft.procedures.push(...copy.procedures);
      draft.inputs.push(...copy.inputs);
      draft.inputTables.push(...copy.inputTables);
      removeOrphans(draft);
    })(model, id);
  };
}
