import { memoised } from "../../maps";
import { Refusal } from "../../refusal";
import type { Input, InputId } from "../input";
import { allRules, habitConditions, type Model, operandsOf } from "../model";
import { nodeName } from "../names";
import {
  END,
  exitLists,
  isAddedStep,
  type NodeId,
  type Procedure,
  type ProcedureId,
  type ProcedureNode,
  START,
  totalWeight,
} from "../procedure";
import type { TaskId } from "../task";
import { type Weigher, weigherOf } from "./plan-habits";
import type { Weighing } from "./weighing";

/** A list of exits with its weights normalised and its targets as indexes into the procedure's nodes. */
export type PlannedExits = { targets: number[]; probabilities: number[]; weighing?: Weighing };

export type PlannedNode = {
  node: ProcedureNode;
  /** Index into the model's tasks, or -1. */
  task: number;
  /** Where a walk counts the steps at this node, or -1. Counters begin with one for each task. */
  counter: number;
  /** Whether habits count it. */
  isSeen: boolean;
  /** As `exitLists` orders them. */
  lists: PlannedExits[];
};

/** `opens` and `closes` are counters. */
export type PlannedPair = { opens: number; closes: number; mustClose: boolean; closingNode: number };

export type PlannedProcedure = {
  procedure: Procedure;
  nodes: PlannedNode[];
  start: number;
  end: number;
  pairs: PlannedPair[];
};

/** A model with its ids turned into indexes, ready to be stepped millions of times. */
export type Plan = {
  model: Model;
  procedures: Map<ProcedureId, PlannedProcedure>;
  taskIndexes: Map<TaskId, number>;
  nodeCounters: Map<NodeId, number>;
  inputs: Map<InputId, Input>;
  addedSteps: Set<NodeId>;
};

/** Models are immutable, so each is planned once. */
export const planOf = memoised((model: Model): Plan => {
  const taskIndexes = new Map(model.tasks.map((task, index) => [task.id, index]));
  const nodeCounters = new Map([...countedNodes(model)].map((id, index) => [id, model.tasks.length + index]));
  const weigh = weigherOf(model, nodeCounters);
  const planned = model.procedures.map((each) =>
    planProcedure({ model, taskIndexes, nodeCounters }, each, weigh),
  );
  const procedures = new Map(planned.map((each) => [each.procedure.id, each]));
  const inputs = new Map(model.inputs.map((input) => [input.id, input]));
  const addedSteps = new Set(
    model.procedures.flatMap(({ nodes }) => nodes.filter(isAddedStep).map(({ id }) => id)),
  );
  return { model, procedures, taskIndexes, nodeCounters, inputs, addedSteps };
});

/** The nodes whose own steps a habit, a pair or a rule counts. */
function countedNodes(model: Model): Set<NodeId> {
  const named = new Set([
    ...(model.habits?.nodes ?? []),
    ...model.procedures.flatMap(({ pairs }) => pairs.flatMap(({ nodes = [] }) => nodes)),
    ...operandsOf([...allRules(model), ...habitConditions(model)]).flatMap((operand) =>
      operand.kind === "times" ? (operand.node ?? []) : [],
    ),
  ]);
  const present = model.procedures.flatMap(({ nodes }) => nodes.map(({ id }) => id));
  return new Set(present.filter((id) => named.has(id)));
}

type Indexes = Pick<Plan, "model" | "taskIndexes" | "nodeCounters">;

/** The pairs whose tasks are passed over when they are out of turn. */
function heldPairs(
  { model, taskIndexes, nodeCounters }: Indexes,
  procedure: Procedure,
  nodes: PlannedNode[],
): PlannedPair[] {
  const held = [
    ...procedure.pairs.filter((pair) => !pair.nodes && pair.status !== "rejected"),
    ...model.procedures.flatMap(({ pairs }) =>
      pairs.filter((pair) => pair.nodes && pair.status === "confirmed"),
    ),
  ];
  return held.flatMap((pair) => {
    const [opens, closes] =
      pair.nodes?.map((id) => nodeCounters.get(id)) ??
      [pair.opens, pair.closes].map((id) => taskIndexes.get(id));
    if (opens === undefined || closes === undefined) return [];
    const closingNode = nodes.findIndex(({ task, counter }) => task === closes || counter === closes);
    const isOwn = procedure.pairs.includes(pair) && closingNode >= 0;
    return isOwn || pair.nodes ? { opens, closes, mustClose: pair.mustClose && isOwn, closingNode } : [];
  });
}

function planProcedure(indexes: Indexes, procedure: Procedure, weigh: Weigher): PlannedProcedure {
  const { model, taskIndexes, nodeCounters } = indexes;
  const seen = new Set(model.habits?.nodes);
  const nodeIndexes = new Map(procedure.nodes.map((node, index) => [node.id, index]));
  const nodes = procedure.nodes.map((node): PlannedNode => {
    const lists = exitLists(node).map((list) => {
      const usable = list.filter((exit) => exit.weight > 0);
      const total = totalWeight(usable);
      const targets = usable.map((exit) => nodeIndexes.get(exit.to) ?? -1);
      if (targets.includes(-1)) {
        throw new Refusal(`“${nodeName(model, node)}” leads to something that is no longer in the model.`);
      }
      const probabilities = usable.map((exit) => exit.weight / total);
      return { targets, probabilities, weighing: weigh(procedure, usable) };
    });
    const task = node.kind === "task" ? (taskIndexes.get(node.task) ?? -1) : -1;
    return { node, lists, task, counter: nodeCounters.get(node.id) ?? -1, isSeen: seen.has(node.id) };
  });
  const pairs = heldPairs(indexes, procedure, nodes);
  return { procedure, nodes, pairs, start: nodeIndexes.get(START) ?? -1, end: nodeIndexes.get(END) ?? -1 };
}
