// Edits of a procedure's sections. None of them changes a run.
import { dequal } from "dequal";
import { Refusal } from "../../refusal";
import { type Model, procedureOf } from "../model";
import { keptNodes, sectionsOf, storedSections } from "../outline/sections";
import type { NodeId, Procedure } from "../procedure";
import type { Section } from "../section";
import { type Edit, editing, freeName, freshIds } from "./editing";

const MOST_ARRANGEMENTS = 8;

/** `change` gets the sections with every task written where the picture shows it, so that only what it names moves. */
function editingSections(
  change: (sections: Section[], model: Model, procedure: Procedure) => Section[],
): Edit {
  return (model, id) => {
    const procedure = procedureOf(model, id);
    const shown = sectionsOf(model, procedure);
    const sections = storedSections(model, procedure).flatMap((section) => {
      const tasks = shown.find((each) => each.id === section.id)?.tasks;
      return tasks ? { ...section, nodes: tasks } : [];
    });
    const changed = change(sections, model, procedure).filter(({ nodes }) => nodes.length > 0);
    if (dequal(changed, sections)) return model;
    const membersOf = (list: Section[]) => list.map(({ nodes }) => nodes);
    return editing((draft) => {
      draft.sections = changed;
      // A task left where it stood would stretch its new section's frame over the others.
      if (!dequal(membersOf(changed), membersOf(sections))) delete draft.arrangements;
    })(model, id);
  };
}

function tasksAmong(procedure: Procedure, nodes: readonly NodeId[]): NodeId[] {
  const kept = keptNodes(procedure);
  return procedure.nodes.flatMap(({ id, kind }) =>
    kind === "task" && kept.get(id) === id && nodes.includes(id) ? id : [],
  );
}

function without(section: Section, tasks: NodeId[]): Section {
  return { ...section, nodes: section.nodes.filter((id) => !tasks.includes(id)) };
}

/** With no name, it is called after its column's values or its chief tasks again. */
export function renameSection(id: string, typed: string): Edit {
  const name = typed.trim();
  return editingSections((sections, model, procedure) => {
    const namesake = sectionsOf(model, procedure).find((section) => section.name === name);
    if (namesake?.id === id) return sections;
    if (namesake) throw new Refusal(`There is already a section called “${name}”.`);
    return sections.map((section) => {
      const { name: _, ...unnamed } = section;
      return section.id !== id ? section : name === "" ? unnamed : { ...unnamed, name };
    });
  });
}

/** Only tasks are moved. A section goes with its last task. */
export function moveToSection(nodes: readonly NodeId[], id: string): Edit {
  return editingSections((sections, _, procedure) => {
    const target = sections.find((section) => section.id === id);
    if (!target) return sections;
    const tasks = tasksAmong(procedure, nodes).filter((task) => !target.nodes.includes(task));
    return sections.map((section) =>
      section === target ? { ...section, nodes: [...section.nodes, ...tasks] } : without(section, tasks),
    );
  });
}

/** It is listed after the section that held its first task. */
export function makeSection(nodes: readonly NodeId[]): Edit {
  return editingSections((sections, model, procedure) => {
    const tasks = tasksAmong(procedure, nodes);
    const name = freeName("New section", sectionsOf(model, procedure));
    const at = sections.findIndex((section) => section.nodes.includes(tasks[0])) + 1 || sections.length;
    return sections
      .map((section) => without(section, tasks))
      .toSpliced(at, 0, { id: freshIds(model)(), name, nodes: tasks });
  });
}

/** Its tasks stay, each in a box of its own. */
export function dissolveSection(id: string): Edit {
  return editingSections((sections) => sections.filter((section) => section.id !== id));
}

/** Keeps where the boxes are while the sections in `open` are open. With no positions, it forgets that. */
export function arrangeSections(
  open: readonly string[],
  positions: ReadonlyMap<NodeId, { x: number; y: number }> = new Map(),
): Edit {
  return editing((procedure) => {
    const others = (procedure.arrangements ?? []).filter((each) => !dequal([...each.open], open));
    const placed = [...positions].map(([node, { x, y }]) => ({ node, x: Math.round(x), y: Math.round(y) }));
    const all = placed.length > 0 ? [...others, { open: [...open], positions: placed }] : others;
    if (all.length > 0) procedure.arrangements = all.slice(-MOST_ARRANGEMENTS);
    else delete procedure.arrangements;
  });
}
