// A procedure's sections as they are shown: named, and with the tasks that the user has added since.

import { getOrInsert, memoised } from "../../maps";
import { sum } from "../../stats/summary";
import { listed } from "../../text";
import type { Model } from "../model";
import { nodeNames } from "../names";
import {
  exitLists,
  isBetweenSteps,
  leadsTo,
  type NodeId,
  type Procedure,
  type ProcedureNode,
} from "../procedure";
import type { Section } from "../section";
import { countedMoves, stagesOf, totalsOf } from "./counted-moves";
import { sectionsFromTransitions } from "./from-transitions";

export type ShownSection = Pick<Section, "id" | "source"> & {
  name: string;
  /** One node for each of its tasks, the commonest first. Those merged into them are left out. */
  tasks: NodeId[];
  /** How many of the first tasks the name already gives. */
  named: number;
  /** Those of its tasks that were observed in no settled order, and their share of all that is done in it. */
  anyOrder: NodeId[];
  anyOrderShare: number;
};

/** A second chief task is named if it is done this share as often as the first, and the name stays short. */
const SECOND_CHIEF = 0.25;
const LONGEST_NAME = 36;
/** It is named first if it comes earlier by this share of a visit. */
const CLEARLY_EARLIER = 0.05;

/** The procedure as mining left it, or else itself. What is read from that does not shift as the user edits. */
export function asFirstSeen(model: Model, procedure: Procedure): Procedure {
  return model.mining?.base.procedures.find(({ id }) => id === procedure.id) ?? procedure;
}

export function storedSections(model: Model, procedure: Procedure): Section[] {
  return procedure.sections ?? sectionsFromTransitions(asFirstSeen(model, procedure));
}

/** The node in whose box a node is drawn: itself, unless its task was merged into another's. */
export function keptNodes({ nodes }: Procedure): Map<NodeId, NodeId> {
  const into = new Map(nodes.map((node) => [node.id, node.kind === "task" ? node.merged?.into : undefined]));
  return new Map(
    nodes.map(({ id }) => {
      const passed = new Set([id]);
      let kept = id;
      for (let next = into.get(id); next && into.has(next) && !passed.has(next); next = into.get(next)) {
        passed.add(next);
        kept = next;
      }
      return [id, kept];
    }),
  );
}

/** The section of each task. One that the user added goes with the task that it leads to, or else the one it follows. */
function homesOf(procedure: Procedure, sections: Section[], kept: Map<NodeId, NodeId>): Map<NodeId, Section> {
  const stored = new Map(sections.flatMap((section) => section.nodes.map((id) => [id, section] as const)));
  const nodes = new Map(procedure.nodes.map((node) => [node.id, node]));
  const after = (node: ProcedureNode) =>
    exitLists(node)
      .flat()
      .sort((a, b) => b.weight - a.weight)
      .flatMap(({ to }) => nodes.get(to) ?? []);
  const before = ({ id }: ProcedureNode) => procedure.nodes.filter((other) => leadsTo(other, id));
  const nearest = (from: ProcedureNode, neighbours: typeof after) => {
    const met = new Set([from]);
    for (const node of met) {
      const home = stored.get(kept.get(node.id) ?? node.id);
      if (home) return home;
      if (isBetweenSteps(node)) for (const other of neighbours(node)) met.add(other);
    }
    return undefined;
  };
  return new Map(
    procedure.nodes.flatMap((node) => {
      const isOwnBox = node.kind === "task" && kept.get(node.id) === node.id && sections.length > 0;
      const home = isOwnBox && (nearest(node, after) ?? (isBetweenSteps(node) && nearest(node, before)));
      return home ? [[node.id, home]] : [];
    }),
  );
}

function show(model: Model, procedure: Procedure): ShownSection[] {
  const sections = storedSections(model, procedure);
  if (sections.length === 0) return [];
  const kept = keptNodes(procedure);
  const homes = homesOf(procedure, sections, kept);
  const names = nodeNames(model, procedure);
  const moves = countedMoves(asFirstSeen(model, procedure));
  const totals = totalsOf(
    moves.map((move) => ({ ...move, from: kept.get(move.from) ?? move.from })),
    "from",
  );
  const stageOf = stagesOf(moves);
  const timesDone = (id: NodeId) => totals.get(id) ?? 0;
  return sections.flatMap((section) => {
    const tasks = [...homes.keys()]
      .filter((id) => homes.get(id) === section)
      .sort((a, b) => timesDone(b) - timesDone(a));
    if (tasks.length === 0) return [];
    const chiefs = tasks.slice(0, 2).map((id) => names.get(id) ?? "");
    const hasSecond =
      tasks.length > 1 &&
      timesDone(tasks[1]) >= SECOND_CHIEF * timesDone(tasks[0]) &&
      listed(chiefs).length <= LONGEST_NAME;
    const given = section.name ?? (section.source && listed(section.source.values));
    const named = given !== undefined ? 0 : hasSecond ? 2 : 1;
    const [anyOrder = []] = (procedure.anyOrder ?? [])
      .map(({ nodes }) => tasks.filter((id) => nodes.includes(id)))
      .filter(({ length }) => length > 1)
      .sort((a, b) => b.length - a.length);
    const anyOrderShare = sum(anyOrder.map(timesDone)) / (sum(tasks.map(timesDone)) || 1);
    const isSecondEarlier = named === 2 && stageOf(tasks[0]) - stageOf(tasks[1]) > CLEARLY_EARLIER;
    const name = given ?? listed(isSecondEarlier ? chiefs.toReversed() : chiefs.slice(0, named));
    return { id: section.id, source: section.source, name, tasks, named, anyOrder, anyOrderShare };
  });
}

const known = memoised((_: Model) => new Map<Procedure, ShownSection[]>());

/** From the earliest to the latest. Decision points are in none, and nor are the tasks of one that was dissolved. */
export function sectionsOf(model: Model, procedure: Procedure = model.procedures[0]): ShownSection[] {
  return getOrInsert(known(model), procedure, () => show(model, procedure));
}

/** The sections that hold any of those nodes. */
export function sectionsHolding(
  model: Model,
  procedure: Procedure,
  nodes: readonly NodeId[],
): ShownSection[] {
  const kept = keptNodes(procedure);
  const wanted = new Set(nodes.map((id) => kept.get(id)));
  return sectionsOf(model, procedure).filter(({ tasks }) => tasks.some((id) => wanted.has(id)));
}
