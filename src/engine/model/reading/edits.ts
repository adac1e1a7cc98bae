// What the user did to a mined model, in phrases that can follow "You" or "We".

import { reachableFrom } from "../../reachable";
import { mean } from "../../stats/distribution";
import { formatDuration, formatShare, listed, quoted } from "../../text";
import { asMined } from "../as-mined";
import { whenDue } from "../behaviour-sentence";
import { shareOf } from "../edit/shares";
import { habitsInForce } from "../habit";

import { type Model, tasksInUse } from "../model";
import { nodeName, nodeNames } from "../names";
import { isAdded } from "../origin";
import {
  countOf,
  type Exit,
  exitLists,
  type ListId,
  leadsTo,
  listIdsOf,
  listOf,
  type NodeId,
  nodeOf,
  type Procedure,
  type ProcedureNode,
} from "../procedure";
import type { Behaviour } from "../routine";
import { listText, whenText } from "../sentences";
import type { Timing } from "../task";
import { changesTo, routineChanges } from "./compare-routines";

/** A procedure that was mined, as it is and as it was. */
type Pair = { now: Procedure; was: Procedure };

const MOST_NEIGHBOURS_NAMED = 2;

const meanText = ({ ms }: Timing) => formatDuration(mean(ms));

const nodesIn = ({ procedures }: Model) => procedures.flatMap(({ nodes }) => nodes);

function pairsOf(model: Model, mined: Model): Pair[] {
  return model.procedures.flatMap((now) =>
    mined.procedures.flatMap((was) => (was.id === now.id ? { now, was } : [])),
  );
}

/** Of a list that was mined, or of the task whose exits the user gave to a decision point. */
function minedExits({ mining }: Model, was: Procedure, list: ListId): Exit[] {
  const [giver] = (mining?.rewrites ?? []).flatMap((rewrite) =>
    rewrite.do === "decide" && rewrite.point === list.node && list.rule === undefined ? rewrite.node : [],
  );
  return listOf(was, giver ? { node: giver } : list) ?? [];
}

/** Where an exit leads once it is past whatever was put in on its way, if that is one place. */
function destinationOf(procedure: Procedure, exits: Exit[], { to }: Exit): NodeId | undefined {
  const reached = reachableFrom([to], (id) => {
    const node = isAdded(id) && nodeOf(procedure, id);
    return node ? exitLists(node).flatMap((list) => list.map((exit) => exit.to)) : [];
  });
  const [only, other] = [...reached].filter((id) => !isAdded(id));
  // Beside a direct way there, it is a new branch.
  return only !== to && (other || exits.some((exit) => exit.to === only)) ? undefined : only;
}

function typedShares(model: Model, pair: Pair): string[] {
  const names = nodeNames(model, pair.now);
  return pair.now.nodes.flatMap((node) =>
    listIdsOf(node).flatMap((list, index) => {
      const exits = exitLists(node)[index];
      const typed = exits.filter(({ origin }) => origin === "edited" && exits.length > 1);
      const where = listText(model, node, index).replace(/^\w/, (letter) => letter.toLowerCase());
      return typed.map((exit) => {
        const [before, destination] = [
          minedExits(model, pair.was, list),
          destinationOf(pair.now, exits, exit),
        ];
        const seen = countOf(before.filter(({ to }) => to === destination));
        const remarks = [
          where,
          destination && countOf(before) > 0 && `observed ${formatShare(seen / countOf(before))}`,
        ];
        const remark = remarks.some(Boolean) ? ` (${remarks.filter(Boolean).join("; ")})` : "";
        const way = [node.id, ...new Set([exit.to, destination ?? exit.to])].map(
          (id) => `“${names.get(id)}”`,
        );
        return `set ${way.join(" → ")} to ${formatShare(shareOf(exits, exit))}${remark}`;
      });
    }),
  );
}

function typedTimes(model: Model, mined: Model): string[] {
  const done = tasksInUse(model);
  return model.tasks.flatMap((task) => {
    const was = done.has(task.id) && mined.tasks.find(({ id }) => id === task.id);
    if (!was) return [];
    const parts = { duration: "duration of", wait: "wait before" };
    return (["duration", "wait"] as const)
      .filter((part) => task[part].origin === "edited")
      .map(
        (part) =>
          `set the mean ${parts[part]} “${task.name}” to ${meanText(task[part])} (${was[part].origin} ${meanText(was[part])})`,
      );
  });
}

/** The shares and times that were typed over those from the data. */
export function typedFigures(model: Model): string[] {
  const mined = asMined(model);
  return mined
    ? [...pairsOf(model, mined).flatMap((pair) => typedShares(model, pair)), ...typedTimes(model, mined)]
    : [];
}

function addition(model: Model, procedure: Procedure, node: ProcedureNode): string {
  const name = `“${nodeName(model, node)}”`;
  const task = node.kind === "task" && model.tasks.find(({ id }) => id === node.task);
  if (!task) return `added the decision point ${name}`;
  if (task.opens) return `grouped steps as ${name}`;
  const sides = {
    before: procedure.nodes.filter((next) => next.kind === "task" && leadsTo(node, next.id)),
    after: procedure.nodes.filter((last) => last.kind === "task" && leadsTo(last, node.id)),
  };
  const [nearest] = Object.entries(sides)
    .filter(([, { length }]) => length > 0 && length <= MOST_NEIGHBOURS_NAMED)
    .sort(([, a], [, b]) => a.length - b.length);
  const place = nearest ? ` ${nearest[0]} ${quoted(nearest[1].map((each) => nodeName(model, each)))}` : "";
  const assumed = task.duration.origin === "assumed" ? "an assumed" : "a";
  return `added the step ${name}${place}, with ${assumed} mean duration of ${meanText(task.duration)}`;
}

function changesOfShape(model: Model, mined: Model, { now, was }: Pair): string[] {
  const kept = new Set(nodesIn(model).map(({ id }) => id));
  const conditionsOf = (node?: ProcedureNode) =>
    node?.kind === "decision" ? node.rules.map(({ when }) => whenText(model, when)).join("\n") : "";
  const names = nodeNames(model, now);
  const cuts = (model.mining?.rewrites ?? [])
    .flatMap((rewrite) => (rewrite.do === "cut" && rewrite.procedure === now.id ? rewrite.transitions : []))
    .filter(({ from, to }) => [from, to].every((id) => names.has(id) && nodeOf(was, id)));
  return [
    ...now.nodes.flatMap((node) => {
      const before = nodeOf(was, node.id);
      if (!before) return addition(model, now, node);
      if (node.kind === "task" && node.merged)
        return `merged “${node.merged.formerName}” into “${nodeName(model, node)}”`;
      return conditionsOf(node) === conditionsOf(before)
        ? []
        : `changed the rules of “${names.get(node.id)}”`;
    }),
    ...was.nodes.flatMap((node) => (kept.has(node.id) ? [] : `removed “${nodeName(mined, node)}”`)),
    ...cuts.map(({ from, to }) => `removed “${names.get(from)}” → “${names.get(to)}”`),
  ];
}

const lengthsOf = ({ durations = [] }: Behaviour) =>
  listed(durations.map(({ ms }) => formatDuration(mean(ms))));

/** Figures are given where they show the edit. A new name is told with those of the tasks. */
function changesOfBehaviour(was: Behaviour, is: Behaviour): string[] {
  const [isDueAlike, isAsLong] = [whenDue, lengthsOf].map((textOf) => textOf(was) === textOf(is));
  const { trigger, whileAsleep, onceAwake, durations } = is;
  const rest = changesTo(
    {
      ...was,
      name: is.name,
      ...(!isDueAlike && { trigger, whileAsleep, onceAwake }),
      ...(!isAsLong && { durations }),
    },
    is,
  );
  return [
    !isDueAlike &&
      `made “${is.name}” fall due ${whenDue(is) || "at no time"} (fitted: ${whenDue(was) || "at no time"})`,
    !isAsLong && `set the mean duration of “${is.name}” to ${lengthsOf(is)} (fitted: ${lengthsOf(was)})`,
    rest.length > 0 && `changed “${is.name}” (${listed(rest)})`,
  ].filter((phrase) => phrase !== false);
}

function changesOfRoutine({ routine }: Model, mined: Model): string[] {
  return (routine ? routineChanges(mined.routine, routine) : []).flatMap((change) => {
    const [was, is] = [mined.routine, routine].map((each) =>
      each?.behaviours.find(({ id }) => "behaviour" in change && id === change.behaviour),
    );
    return was && is ? changesOfBehaviour(was, is) : `${change.kind} the behaviour “${change.text}”`;
  });
}

function otherChanges(model: Model, mined: Model): string[] {
  const [on, wereOn] = [model, mined].map(({ habits }) => habitsInForce(habits).length);
  const [named, wereNamed] = [model, mined].map(({ tasks, routine }) => [
    ...tasks,
    ...(routine?.behaviours ?? []),
  ]);
  // A behaviour's task is usually renamed with it.
  const renamed = new Set(
    named.flatMap(({ id, name }) => {
      const was = wereNamed.find((each) => each.id === id);
      return was && was.name !== name ? `“${was.name}” as “${name}”` : [];
    }),
  );
  return [
    ...(on < wereOn ? [`switched off ${wereOn - on} of its ${wereOn} habits`] : []),
    ...(renamed.size > 0 ? [`renamed ${listed([...renamed])}`] : []),
  ];
}

/** "added the step “Rub” before “Give”, …". Edits of inputs, pairs and places are not among them. */
export function editPhrases(model: Model): string[] {
  const mined = asMined(model);
  if (!mined) return [];
  return [
    ...new Set([
      ...changesOfRoutine(model, mined),
      ...pairsOf(model, mined).flatMap((pair) => changesOfShape(model, mined, pair)),
      ...typedFigures(model),
      ...otherChanges(model, mined),
    ]),
  ];
}
