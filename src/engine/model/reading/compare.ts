// What differs between two versions of a model, by id.
import { dequal } from "dequal";
import { mean } from "../../stats/distribution";
import { formatDuration, formatShare, listed } from "../../text";
import { shareOf } from "../edit/shares";
import { habitKey } from "../habit";
import { habitText, stepName } from "../habit-sentences";
import { editedFields } from "../merge/merge-fields";
import { taskEdits } from "../merge/merge-tasks";
import type { Model } from "../model";
import { inputsReadBy } from "../model";
import { nodeName, nodeNames } from "../names";
import { type Transition, transitionsOf } from "../play/transitions";
import {
  exitLists,
  type NodeId,
  nodeOf,
  type Procedure,
  type ProcedureId,
  type ProcedureNode,
  START,
} from "../procedure";
import { ruleSentences } from "../sentences";
import type { Task } from "../task";

export type Change = { kind: "added" | "removed" | "changed"; text: string } & (
  | { node: NodeId }
  | { behaviour: ProcedureId }
  | { transition: Transition; was?: number }
);

/** A smaller shift of a share that was not typed is mostly its siblings making room. */
const LEAST_SHIFT = 0.02;
const LEAST_TIME_SHIFT = 0.1;

type Side = { model: Model; procedure: Procedure };

/** Measured times differ a little in any two sets of data, so only a real shift is given, with its figures. */
function taskDifferences(was: Task, is: Task): string[] {
  const shifts: string[] = [];
  const alike = { ...was };
  for (const part of ["duration", "wait"] as const) {
    if (is[part].origin === "edited" || was[part].origin === "edited") continue;
    alike[part] = is[part];
    alike.durationIncludesTravel = is.durationIncludesTravel;
    const [from, to] = [was, is].map((task) => mean(task[part].ms));
    if (
      Math.abs(to - from) > LEAST_TIME_SHIFT * Math.max(from, to) &&
      formatDuration(from) !== formatDuration(to)
    )
      shifts.push(`${part} from ${formatDuration(from)} to ${formatDuration(to)}`);
  }
  return [...taskEdits(alike, is), ...shifts];
}

function nodeDifferences(old: Side, now: Side, before: ProcedureNode, node: ProcedureNode): string[] {
  const words: string[] = editedFields(before, node, ["exits", "rules", "otherwise", "task", "merged"]);
  if (node.kind === "task" && before.kind === "task" && node.merged && !before.merged)
    words.push(`merged with “${node.merged.formerName}”`);
  if (before.kind === "task" && node.kind === "task") {
    const [was, is] = [old, now].map(({ model }) => model.tasks.find(({ id }) => id === node.task));
    if (was && is) words.push(...taskDifferences(was, is));
  }
  if (before.kind === "decision" && node.kind === "decision") {
    // Worded with today's names on both sides, so that a renamed task does not count as a changed rule.
    const [was, is] = [before, node].map((point) => ruleSentences(now.model, now.procedure, point));
    if (before.rules.length + node.rules.length > 0 && !dequal(was, is)) words.push("rules");
    const inputOf = ({ model }: Side, id: string) => model.inputs.find((input) => input.id === id);
    if ([...inputsReadBy(node.rules)].some((id) => !dequal(inputOf(old, id), inputOf(now, id))))
      words.push("inputs");
  }
  return words;
}

/** In each of a node's lists, by its weights alone. */
function sharesOf(procedure: Procedure, from: NodeId, to: NodeId): number[] {
  const node = nodeOf(procedure, from);
  return (node ? exitLists(node) : []).flatMap((exits) =>
    exits.flatMap((exit) => (exit.to === to ? shareOf(exits, exit) : [])),
  );
}

/** Those that were switched. Habits that mining found afresh are too many to list. */
function habitChanges(earlier: Model, model: Model, procedure: Procedure): Change[] {
  const state = (isOff?: boolean) => (isOff ? "off" : "on");
  const [was, is] = [earlier.habits, model.habits];
  if (!was || !is) return [];
  if (state(was.isOff) !== state(is.isOff))
    return procedure === model.procedures[0]
      ? [{ kind: "changed", node: START, text: `All habits: switched ${state(is.isOff)}` }]
      : [];
  const wasOff = new Set(was.list.filter(({ isOff }) => isOff).map(habitKey));
  return is.list
    .filter((habit) => nodeOf(procedure, habit.node) && wasOff.has(habitKey(habit)) !== !!habit.isOff)
    .map((habit) => ({
      kind: "changed",
      node: habit.node,
      text: `${stepName(model, habit.node)}: “${habitText(model, habit)}” switched ${state(habit.isOff)}`,
    }));
}

/** The changes to one procedure from `earlier` to `model`: nodes first, then transitions by how much they moved. */
export function changesBetween(earlier: Model, model: Model, id: ProcedureId): Change[] {
  const absent: Procedure = { id, name: "", nodes: [], cycles: [], pairs: [] };
  const [old, now] = [earlier, model].map((each) => ({
    model: each,
    procedure: each.procedures.find((procedure) => procedure.id === id) ?? absent,
  }));
  const retimed = new Set<Change>();
  const nodes: Change[] = now.procedure.nodes.flatMap((node): Change[] => {
    const [before, name] = [nodeOf(old.procedure, node.id), nodeName(model, node)];
    if (!before) return [{ kind: "added", node: node.id, text: name }];
    const words = nodeDifferences(old, now, before, node);
    const change: Change = { kind: "changed", node: node.id, text: `${name}: ${listed(words)}` };
    if (words.every((word) => /^(?:duration|wait) from/.test(word))) retimed.add(change);
    return words.length > 0 ? [change] : [];
  });
  for (const node of old.procedure.nodes) {
    if (!nodeOf(now.procedure, node.id))
      nodes.push({ kind: "removed", node: node.id, text: nodeName(earlier, node) });
  }

  const names = new Map([old, now].flatMap((side) => [...nodeNames(side.model, side.procedure)]));
  const [was, is] = [old, now].map(
    (side) =>
      new Map(
        transitionsOf(side.model, side.procedure).map((each) => [JSON.stringify([each.from, each.to]), each]),
      ),
  );
  const isAsItWas = ({ from, to }: Transition) =>
    !nodes.some(
      (each) => "node" in each && each.node === from && nodeOf(now.procedure, from)?.kind === "decision",
    ) && dequal(sharesOf(old.procedure, from, to), sharesOf(now.procedure, from, to));
  const moved = [...new Map([...was, ...is])].flatMap(([key, transition]) => {
    const [before, after] = [was.get(key), is.get(key)];
    const shift = Math.abs((before?.probability ?? 0) - (after?.probability ?? 0));
    // Rules and habits pass an edit on to other shares, and the edit is the change to speak of.
    if (before && after && isAsItWas(transition)) return [];
    const isEdited = before?.origin === "edited" || after?.origin === "edited";
    if (before && after && shift < (isEdited ? 1e-6 : LEAST_SHIFT)) return [];
    const shares = [before, after].flatMap((each) => (each ? formatShare(each.probability) : []));
    const change: Change = {
      kind: !before ? "added" : after ? "changed" : "removed",
      transition,
      was: before?.probability,
      text: `${names.get(transition.from)} → ${names.get(transition.to)}: ${shares.join(" to ")}`,
    };
    return { change, size: Math.abs((before?.flow ?? 0) - (after?.flow ?? 0)) };
  });
  return [
    // New data shift many durations a little, which would bury the rest.
    ...nodes.toSorted((a, b) => Number(retimed.has(a)) - Number(retimed.has(b))),
    ...habitChanges(earlier, model, now.procedure),
    ...moved.sort((a, b) => b.size - a.size).map(({ change }) => change),
  ];
}
