// Mining again, without losing what the expert put in. Changes of structure are made again to the fresh model, then
// whatever else differs from the last mined model is carried over by id.

import { dequal } from "dequal";
import { appendTo, groupBy } from "../../maps";
import { listed } from "../../text";
import { removeOrphans } from "../edit/orphans";
import { type ModelProblem, problemsOf } from "../edit/problems";
import { withIds } from "../edit/rename-ids";
import { baselineOf, replayed } from "../edit/rewrites";
import { removeExit } from "../edit/shares";
import { habitKey } from "../habit";
import { drawnSourceOf } from "../input";
import { tableOf } from "../input-table";
import type { Model, ModelContent, Renaming } from "../model";
import { allRules, habitConditions, inputsReadBy, tasksInUse } from "../model";
import { nodeName, nodeNames } from "../names";
import { isAdded } from "../origin";
import { countOf, exitLists, type NodeId, nodeOf, type Procedure, type ProcedureNode } from "../procedure";
import type { Rewrite } from "../rewrite";
import type { Task } from "../task";
import { followIds } from "./follow-ids";
import { applyListEdits, listEdits } from "./merge-exits";
import { copyFields, editedFields, mergeItems } from "./merge-fields";
import { mergeNode, nodeEdits } from "./merge-nodes";
import { mergeRoutine } from "./merge-routine";
import { MINED_OUTLINE, mergeSections } from "./merge-sections";
import { mergeTasks, taskEdits } from "./merge-tasks";
import { changedShares, withTypedLists } from "./typed-shares";

/** Each conflict is a sentence about something of the user's that `model` loses or changes. */
export type Merged = { model: Model; conflicts: string[] };

/** The last mined model, the user's, and the fresh one, which is changed in place. All three use the fresh ids. */
type Sides = { before: Model; edited: Model; fresh: Model; conflicts: string[] };

const procedureIn = (model: ModelContent, id: string) => model.procedures.find((each) => each.id === id);

/** A copy that shares nothing, even within itself, with the ids replaced. */
function contentOf({ mining: _, ...content }: Model, ids: ReadonlyMap<string, string> = new Map()): Model {
  return withIds(content, ids);
}

/** Deleting one task must not delete another that the data has since been merged into. */
function followRewrites(
  rewrites: Rewrite[],
  ids: Map<string, string>,
  base: ModelContent,
  conflicts: string[],
): Rewrite[] {
  const now = (id: string) => ids.get(id) ?? id;
  const deleted = new Set<string>(
    rewrites.flatMap((rewrite) => (rewrite.do === "bypass" ? rewrite.nodes : [])),
  );
  const isStillWanted = (id: string) => {
    const other = base.tasks.find((task) => now(task.id) === now(id) && !deleted.has(task.id));
    const name = base.tasks.find((task) => task.id === id)?.name;
    if (other)
      conflicts.push(`You deleted “${name}”, but it is now one task with “${other.name}”, which stays.`);
    return !other;
  };
  const wanted = rewrites.flatMap((rewrite): Rewrite[] => {
    // These are worked out afresh for each mining.
    if (rewrite.do === "keep" || rewrite.do === "skip") return [];
    if (rewrite.do === "merge") return [{ ...rewrite, do: "join" }];
    return [rewrite.do === "bypass" ? { ...rewrite, nodes: rewrite.nodes.filter(isStillWanted) } : rewrite];
  });
  return withIds(wanted, ids);
}

/** Habits are mined afresh. One that the user switched off stays off, and waits in the list if mining no longer finds it. */
function mergeHabits({ edited: { habits: own }, fresh }: Sides): void {
  const hasOwnRules = allRules(fresh).some(({ origin }) => origin === "edited");
  if (own?.needsBalancing && fresh.habits) fresh.habits.needsBalancing ||= hasOwnRules;
  const off = own?.list.filter(({ isOff }) => isOff) ?? [];
  if (!own || (off.length === 0 && !own.isOff)) return;
  const { list, ...rest } = fresh.habits ?? { ...own, list: [] };
  const [keys, found] = [off, list].map((habits) => new Set(habits.map(habitKey)));
  fresh.habits = {
    ...rest,
    ...(own.isOff && { isOff: true }),
    list: [
      ...list.map((habit) => (keys.has(habitKey(habit)) ? { ...habit, isOff: true } : habit)),
      ...off.filter((habit) => !found.has(habitKey(habit))),
    ],
  };
}

function reportLoss({ before, edited, conflicts }: Sides, old: ProcedureNode, node: ProcedureNode): void {
  const name = `“${nodeName(edited, node)}”`;
  if (isAdded(node.id)) {
    const isGroup = edited.tasks.some(({ id, opens }) => opens && node.kind === "task" && id === node.task);
    conflicts.push(
      isGroup
        ? `The steps of ${name} no longer have one way in and one way out, so they would leave that sub-procedure.`
        : `${name}, which you added, goes with the step that it belonged to.`,
    );
    return;
  }
  const [mined, task] = [before, edited].map(({ tasks }) =>
    tasks.find(({ id }) => node.kind === "task" && id === node.task),
  );
  const lost = [...(mined && task ? taskEdits(mined, task) : []), ...nodeEdits(old, node)];
  if (lost.length > 0)
    conflicts.push(
      `${name} is no longer in the model, and the ${listed(lost)} that you gave it would be lost.`,
    );
}

function mergeProcedure(
  sides: Sides,
  before: Procedure,
  edited: Procedure,
  fresh: Procedure | undefined,
): void {
  // Tasks that were merged in the data now share an id, and are told apart by their order.
  const unmatched = [...before.nodes];
  const matched: [ProcedureNode, ProcedureNode][] = [];
  const noted = new Map<NodeId, string[]>();
  for (const node of edited.nodes) {
    const index = unmatched.findIndex(({ id }) => id === node.id);
    const [old] = index < 0 ? [] : unmatched.splice(index, 1);
    const next = fresh && nodeOf(fresh, node.id);
    if (old) matched.push([old, node]);
    if (node.note) appendTo(noted, node.id, node.note);
    if (fresh && next) {
      mergeNode(old ?? structuredClone(next), node, fresh);
      if (node.note) next.note = noted.get(node.id)?.join("\n");
    } else if (!old) fresh?.nodes.splice(-1, 0, node);
    else reportLoss(sides, old, node);
  }
  if (!fresh) return;
  // Of their rival shares, those typed for the commonest task win.
  for (const twins of groupBy(matched, ([, node]) => node.id).values()) {
    const [[old, node]] = twins.sort(
      ([a], [b]) => countOf(exitLists(b).flat()) - countOf(exitLists(a).flat()),
    );
    const next = nodeOf(fresh, node.id);
    const edits = twins.length > 1 && listEdits(exitLists(old)[0] ?? [], exitLists(node)[0] ?? []);
    if (edits && next?.kind === "task") applyListEdits(next.exits, edits);
  }
  fresh.nodes = fresh.nodes.filter(({ id }) => nodeOf(edited, id) || !nodeOf(before, id));
  fresh.cycles = mergeItems(before.cycles, edited.cycles, fresh.cycles, ({ id }) => id);
  fresh.pairs = mergeItems(before.pairs, edited.pairs, fresh.pairs, ({ opens, closes }) =>
    JSON.stringify([opens, closes]),
  );
  copyFields(edited, fresh, editedFields(before, edited, ["nodes", "cycles", "pairs", ...MINED_OUTLINE]));
  mergeSections(before, edited, fresh);
  fresh.positions &&= fresh.positions.filter(
    ({ node }, index, all) => all.findIndex((each) => each.node === node) === index,
  );

  const names = nodeNames(sides.edited, edited);
  for (const node of fresh.nodes) {
    for (const list of exitLists(node)) {
      for (const { to, origin } of list.filter((exit) => !nodeOf(fresh, exit.to))) {
        removeExit(list, to);
        if (origin !== "edited") continue;
        const ends = `from “${names.get(node.id)}” to “${names.get(to)}”`;
        sides.conflicts.push(
          `Your transition ${ends} would be lost, because “${names.get(to)}” is no longer in the model.`,
        );
      }
    }
  }
}

/** Whatever the user's own nodes and rules need stays, even if mining has dropped it. */
function keepWhatIsNeeded({ edited, fresh }: Sides): void {
  const done = tasksInUse(fresh);
  const read = inputsReadBy([...allRules(fresh), ...habitConditions(fresh)]);
  const lacks = (items: { id: string }[], id: string) => !items.some((item) => item.id === id);
  for (const task of edited.tasks)
    if (done.has(task.id) && lacks(fresh.tasks, task.id)) fresh.tasks.push(task);
  for (const input of edited.inputs)
    if (read.has(input.id) && lacks(fresh.inputs, input.id)) fresh.inputs.push(input);
  const untabled = fresh.inputs
    .filter((input) => drawnSourceOf(input).kind === "observed")
    .flatMap(({ id }) => (fresh.inputTables.some(({ inputs }) => inputs.includes(id)) ? [] : id));
  fresh.inputTables.push(...edited.inputTables.flatMap((table) => tableOf(table, untabled)));
}

function newProblems(merged: Model, others: Model[], ids: Map<string, string>): string[] {
  const keyOf = ({ kind, node }: ModelProblem) => `${kind} ${ids.get(node) ?? node}`;
  const found = problemsOf(merged);
  const known = new Set(found.length > 0 ? others.flatMap(problemsOf).map(keyOf) : []);
  // It is no conflict if one of the user's rules keeps a mined rule from firing.
  const isMined = ({ kind, rule }: ModelProblem) => kind === "never-fires" && !isAdded(rule ?? "");
  return found
    .filter((each) => !known.has(keyOf(each)) && !isMined(each))
    .map(({ message }) => `With your edits kept: ${message}`);
}

/** `renamings` are those of the log that `mined` came from. Neither model is changed. */
export function mergeMined(current: Model | undefined, mined: Model, renamings: Renaming[] = []): Merged {
  const record = mined.mining && { ...mined.mining, ...(renamings.length > 0 && { renamings }) };
  const baseline = current && baselineOf(current);
  if (!current?.mining || !baseline || !record) {
    const conflicts = current?.tasks.length
      ? ["The present model was not built this way, so all of it would be replaced."]
      : [];
    return { model: { ...mined, id: current?.id ?? mined.id, mining: record }, conflicts };
  }
  if (!current.routine !== !mined.routine) {
    const isEdited = !dequal(contentOf(current), contentOf({ ...current, ...current.mining.base }));
    const lost = `Your edits to the ${current.routine ? "routine" : "graph of visits"} do not carry over to another kind of model.`;
    return { model: { ...mined, id: current.id, mining: record }, conflicts: isEdited ? [lost] : [] };
  }

  const conflicts: string[] = [];
  const { base } = current.mining;
  const ids = followIds(current.mining, mined, renamings);
  const [before, edited] = [contentOf(baseline, ids), contentOf(current, ids)];
  const own = followRewrites(current.mining.rewrites ?? [], ids, base, conflicts);
  const restored = withTypedLists(before, edited, replayed(record, own));
  const [fresh, rewrites] = [contentOf(restored.model), [...own, ...restored.rewrites]];
  const sides = { before, edited, fresh, conflicts };

  const asMined = (index: number) =>
    before.tasks[baseline.tasks.findIndex(({ id }) => id === current.tasks[index].id)];
  const tasks = edited.tasks.map((task, index): [Task | undefined, Task] => [asMined(index), task]);
  conflicts.push(...mergeTasks(tasks, fresh.tasks));
  mergeRoutine(before, edited, fresh);
  fresh.inputs = mergeItems(before.inputs, edited.inputs, fresh.inputs, ({ id }) => id);
  for (const procedure of edited.procedures) {
    const old = procedureIn(before, procedure.id);
    if (old) mergeProcedure(sides, old, procedure, procedureIn(fresh, procedure.id));
    else if (!procedureIn(fresh, procedure.id)) fresh.procedures.push(procedure);
  }
  mergeHabits(sides);
  keepWhatIsNeeded(sides);
  removeOrphans(fresh);

  // An insertion that was given up must not come back without its task.
  const isKept = (rewrite: Rewrite) =>
    rewrite.do !== "precede" ||
    fresh.procedures.some(
      (procedure) =>
        nodeOf(procedure, rewrite.node) ||
        rewrite.added.some(
          ({ id }) => nodeOf(procedure, id) || !edited.procedures.some((each) => nodeOf(each, id)),
        ),
    );
  const kept = rewrites.filter(isKept);
  const mining = { ...record, ...(kept.length > 0 && { rewrites: kept }) };
  const { habits: _, ...carried } = current;
  const model = { ...carried, ...fresh, id: current.id, name: mined.name, mining };
  conflicts.push(
    ...changedShares(baseline, current, model, ids),
    ...newProblems(model, [current, mined], ids),
  );
  return { model, conflicts: [...new Set(conflicts)] };
}
