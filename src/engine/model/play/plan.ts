import { memoised } from "../../maps";
import { Refusal } from "../../refusal";
import type { Model } from "../model";
import { nodeName } from "../names";
import {
  END,
  exitLists,
  type Procedure,
  type ProcedureId,
  type ProcedureNode,
  START,
  totalWeight,
} from "../procedure";
import type { TaskId } from "../task";

/** A list of exits with its weights normalised and its targets as indexes into the procedure's nodes. */
export type PlannedExits = { targets: number[]; probabilities: number[] };

type PlannedNode = {
  node: ProcedureNode;
  /** Index into the model's tasks, or -1. */
  task: number;
  /** As `exitLists` orders them. */
  lists: PlannedExits[];
};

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
};

/** Models are immutable, so each is planned once. */
export const planOf = memoised((model: Model): Plan => {
  const taskIndexes = new Map(model.tasks.map((task, index) => [task.id, index]));
  const planned = model.procedures.map((each) => planProcedure(model, each, taskIndexes));
  return { model, procedures: new Map(planned.map((each) => [each.procedure.id, each])), taskIndexes };
});

function planProcedure(
  model: Model,
  procedure: Procedure,
  taskIndexes: Plan["taskIndexes"],
): PlannedProcedure {
  const nodeIndexes = new Map(procedure.nodes.map((node, index) => [node.id, index]));
  const nodes = procedure.nodes.map((node): PlannedNode => {
    const lists = exitLists(node).map((list) => {
      const usable = list.filter((exit) => exit.weight > 0);
      const total = totalWeight(usable);
      const targets = usable.map((exit) => nodeIndexes.get(exit.to) ?? -1);
      if (targets.includes(-1)) {
        throw new Refusal(`“${nodeName(model, node)}” leads to something that is no longer in the model.`);
      }
      return { targets, probabilities: usable.map((exit) => exit.weight / total) };
    });
    return { node, lists, task: node.kind === "task" ? (taskIndexes.get(node.task) ?? -1) : -1 };
  });
  const pairs = procedure.pairs
    .filter((pair) => pair.status !== "rejected")
    .map((pair) => {
      const closes = taskIndexes.get(pair.closes) ?? -1;
      const closingNode = nodes.findIndex((node) => node.task === closes);
      return { opens: taskIndexes.get(pair.opens) ?? -1, closes, mustClose: pair.mustClose, closingNode };
    })
    .filter((pair) => pair.opens >= 0 && pair.closes >= 0 && pair.closingNode >= 0);
  return { procedure, nodes, pairs, start: nodeIndexes.get(START) ?? -1, end: nodeIndexes.get(END) ?? -1 };
}
