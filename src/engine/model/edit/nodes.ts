// Edits of tasks, decision points and the shapes they make.

import { Refusal } from "../../refusal";
import { listed } from "../../text";
import type { Condition, Operand } from "../condition";
import type { InputId } from "../input";
import { type Model, procedureOf, proceduresUnder } from "../model";
import { nodeName, nodeNames } from "../names";
import {
  END,
  leadsTo,
  type NodeId,
  nodeOf,
  type ProcedureId,
  type ProcedureNode,
  type Rule,
  START,
} from "../procedure";
import type { Task, TaskId } from "../task";
import {
  addNodes,
  type Edit,
  editedExit,
  editing,
  freeName,
  freshIds,
  inTurn,
  newDecisionPoint,
  newTask,
  type Staging,
} from "./editing";
import { groupingOf } from "./groupable";
import { withMerged } from "./join";
import { rewriting } from "./rewrites";
import { connect } from "./transitions";

/** Without a name it is "New task". With the name of a task that the model has, it is that task, done here too. */
export type NewTask = { name?: string; staging?: Staging };

function withTask(
  { name, staging }: NewTask,
  place: (node: ProcedureNode & { kind: "task" }, fresh: () => NodeId) => Edit,
): Edit {
  return (model, procedure) => {
    const fresh = freshIds(model);
    const id = fresh<NodeId>();
    const known = model.tasks.find((task) => task.name === name);
    if (known?.opens && proceduresUnder(model, known.opens).some((each) => each.id === procedure)) {
      throw new Refusal(`“${known.name}” cannot be done inside itself.`);
    }
    const task = known ?? newTask(id as string as TaskId, name ?? freeName("New task", model.tasks), staging);
    const tasks = known ? model.tasks : [...model.tasks, task];
    return place({ id, kind: "task", task: task.id, exits: [] }, fresh)({ ...model, tasks }, procedure);
  };
}

/** Connected to nothing yet. */
export function addTask(task: NewTask): Edit {
  return withTask(task, (node) => editing((procedure) => addNodes(procedure, node)));
}

/** A new branch or, where all that follows is a transition to End drawn by hand, the next link in the chain. */
export function addTaskAfter(from: NodeId): Edit {
  return (model, id) => {
    const source = nodeOf(procedureOf(model, id), from);
    const exits = source && "exits" in source ? source.exits : [];
    if (exits.length === 1 && exits[0].to === END && exits[0].count === undefined)
      return insertTask({}, { node: END, from })(model, id);
    return withTask({}, (node) =>
      inTurn(
        editing((procedure) => addNodes(procedure, node)),
        connect({ from, to: node.id }),
      ),
    )(model, id);
  };
}

export function addDecisionPoint(): Edit {
  return editing((procedure, _, model) =>
    addNodes(procedure, newDecisionPoint(freshIds(model)(), "What next?", [])),
  );
}

/** Before `node`: on every way in or only on the one `from`, and each time or only the first. */
export type Insertion = { node: NodeId; from?: NodeId; isFirstTimeOnly?: boolean };

function insertAt(task: NewTask, { isFirstTimeOnly, ...where }: Insertion, share: number): Edit {
  return withTask(task, (node, fresh) => (model, id) => {
    const added: ProcedureNode[] = [{ ...node, exits: [editedExit(where.node)] }];
    const exits = [editedExit(node.id, share), ...(share < 1 ? [editedExit(where.node, 1 - share)] : [])];
    const next = nodeOf(procedureOf(model, id), where.node);
    if (isFirstTimeOnly && next) {
      const left: Operand = next.kind === "task" ? { kind: "times", task: next.task } : { kind: "passes" };
      const when: Condition[] = [{ left, is: "<", right: { kind: "literal", value: 1 } }];
      const rule: Rule = { id: fresh(), when, exits, origin: "edited" };
      added.unshift(
        newDecisionPoint(
          fresh(),
          `First time at ${nodeName(model, next)}?`,
          [editedExit(where.node)],
          [rule],
        ),
      );
    } else if (share < 1) added.unshift(newDecisionPoint(fresh(), `${nodeName(model, node)} first?`, exits));
    return rewriting({ do: "precede", ...where, added })(model, id);
  });
}

/** Done less than always, it gets a decision point, so that the share is one number to change. */
export function insertTask(task: NewTask, where: Insertion, share = 1): Edit {
  return (model, id) => {
    const procedure = procedureOf(model, id);
    const source = where.from && nodeOf(procedure, where.from);
    const places = withMerged(procedure, where.node).filter((node) => !source || leadsTo(source, node));
    if (places.length < 2)
      return insertAt(task, { ...where, node: places[0] ?? where.node }, share)(model, id);
    // Before a merged task it goes in at each of its nodes, and is drawn once like that task.
    const named = { ...task, name: task.name ?? freeName("New task", model.tasks) };
    const inserted = inTurn(...places.map((node) => insertAt(named, { ...where, node }, share)))(model, id);
    const added = procedureOf(inserted, id).nodes.filter(
      (node) => node.kind === "task" && !nodeOf(procedure, node.id),
    );
    return mergeTasks(added.map((node) => node.id))(inserted, id);
  };
}

export function deleteNodes(nodes: NodeId[]): Edit {
  return rewriting({ do: "bypass", nodes });
}

/** The first keeps its name, duration and place. */
export function mergeTasks([into, ...nodes]: NodeId[]): Edit {
  return rewriting({ do: "join", nodes, into });
}

export function changeTask(id: TaskId, change: Partial<Task>): Edit {
  return editing((_, model) => {
    const task = model.tasks.find((each) => each.id === id);
    if (task) Object.assign(task, change);
  });
}

export function renameNode(id: NodeId, typed: string): Edit {
  const name = typed.trim();
  return editing((procedure, model) => {
    const node = nodeOf(procedure, id);
    if (name === "" || !node) return;
    if (node.kind === "decision") node.name = name;
    const task = model.tasks.find((each) => node.kind === "task" && each.id === node.task);
    if (!task) return;
    if (model.tasks.some((other) => other !== task && other.name === name)) {
      throw new Refusal(
        `There is already a task called “${name}”. To make them one, select both and choose Merge.`,
      );
    }
    task.name = name;
    if (task.opens) procedureOf(model, task.opens).name = name;
  });
}

export function setNote(id: NodeId, note: string): Edit {
  return editing((procedure) => {
    const node = nodeOf(procedure, id);
    if (node && note.trim() === "") delete node.note;
    else if (node) node.note = note;
  });
}

export function placeNodes(positions: ReadonlyMap<NodeId, { x: number; y: number }>): Edit {
  return editing((procedure) => {
    procedure.positions = [
      ...(procedure.positions ?? []).filter(({ node }) => !positions.has(node)),
      ...[...positions].map(([node, { x, y }]) => ({ node, x: Math.round(x), y: Math.round(y) })),
    ];
  });
}

export function forgetPositions(): Edit {
  return editing((procedure) => delete procedure.positions);
}

export function makeDecisionPoint(node: NodeId): Edit {
  return (model, id) => {
    const point = freshIds(model)<NodeId>();
    const name = `What next after ${subjectOf(model, id, [node])}?`;
    return inTurn(rewriting({ do: "decide", node, point }), renameNode(point, name))(model, id);
  };
}

function subjectOf(model: Model, id: ProcedureId, nodes: NodeId[]): string {
  const names = nodeNames(model, procedureOf(model, id));
  const steps = nodes.filter((node) => node !== START && node !== END);
  const [first, ...rest] = (steps.length > 0 ? steps : nodes).map((node) => names.get(node) ?? "");
  return listed(rest.length > 1 ? [first, `${rest.length} more`] : [first, ...rest]);
}

/** The loop makes two passes until its input is changed. */
export function makeLoop(nodes: NodeId[]): Edit {
  return (model, id) => {
    const fresh = freshIds(model);
    const [point, input] = [fresh<NodeId>(), fresh<InputId>()];
    const subject = subjectOf(model, id, nodes);
    return inTurn(
      editing((_, { inputs }) => {
        const name = freeName(`passes of ${subject}`, inputs);
        inputs.push({ id: input, name, type: "number", source: { kind: "fixed", value: 2 } });
      }),
      rewriting({ do: "loop", nodes, point, input }),
      renameNode(point, `Repeat ${subject}?`),
    )(model, id);
  };
}

export function groupNodes(nodes: NodeId[]): Edit {
  return (model, id) => {
    const grouping = groupingOf(model, procedureOf(model, id), nodes);
    if ("objection" in grouping) throw new Refusal(grouping.objection);
    const node = freshIds(model)<NodeId>();
    const name = freeName("New sub-procedure", model.tasks);
    return inTurn(rewriting({ do: "group", nodes, node, isExact: true }), renameNode(node, name))(model, id);
  };
}
