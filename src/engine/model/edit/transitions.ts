// Edits of transitions and their probabilities.
import { Refusal } from "../../refusal";
import { procedureOf } from "../model";
import {
  boxOf,
  END,
  type Exit,
  exitLists,
  type ListId,
  leadsTo,
  listIdsOf,
  listOf,
  type NodeId,
  nodeOf,
  type Procedure,
  START,
  totalWeight,
} from "../procedure";
import { type Edit, editedExit, editing, inTurn } from "./editing";
import { withMerged } from "./join";
import { baselineOf, rewriting } from "./rewrites";
import { rebalance, replaceExits, roomFor } from "./shares";

export type Ends = { from: NodeId; to: NodeId };

function editingList(id: ListId, change: (list: Exit[], procedure: Procedure) => void): Edit {
  return editing((procedure) => {
    const list = listOf(procedure, id);
    if (list) change(list, procedure);
  });
}

/** Why there can be no such transition, if there cannot. The drag preview and the edit both ask. */
export function objectionTo({ from, to }: Ends): string | undefined {
  if (from === END) return "Nothing can follow End.";
  return to === START ? "Nothing can come before Start." : undefined;
}

function checkEnds(ends: Ends): void {
  const objection = objectionTo(ends);
  if (objection) throw new Refusal(objection);
}

/** A merged task's exits are shown as one, and are changed together. */
function sameTask(procedure: Procedure, node: NodeId): NodeId[] {
  return withMerged(procedure, boxOf(procedure, node));
}

export function setShare(list: ListId, to: NodeId, share: number): Edit {
  return editingList(list, (exits, procedure) => rebalance(exits, sameTask(procedure, to), share));
}

/** `shown` is the share that runs gave it, which habits may have moved from its weight's. That is the one to hold. */
export function setLocked(list: ListId, to: NodeId, isLocked: boolean, shown?: number): Edit {
  return editingList(list, (exits, procedure) => {
    const targets = sameTask(procedure, to);
    const own = exits.filter((exit) => targets.includes(exit.to));
    const share = totalWeight(own) / totalWeight(exits);
    if (isLocked && shown !== undefined && Math.abs(shown - share) > 1e-6) rebalance(exits, targets, shown);
    for (const exit of own) {
      if (isLocked) exit.locked = true;
      else delete exit.locked;
    }
  });
}

/** The new exit gets an even share of what is not locked. */
export function addExit(list: ListId, to: NodeId): Edit {
  return editingList(list, (exits) => {
    checkEnds({ from: list.node, to });
    if (exits.some((exit) => exit.to === to)) return;
    exits.push(editedExit(to, exits.length === 0 ? 1 : 0));
    rebalance(exits, [to], (roomFor(exits, to) ?? 0) / exits.filter((exit) => !exit.locked).length);
  });
}

/** Out of a decision point, it joins the first rule that has nowhere to go yet, or else `otherwise`. */
export function connect({ from, to }: Ends): Edit {
  return (model, id) => {
    checkEnds({ from, to });
    const procedure = procedureOf(model, id);
    const node = nodeOf(procedure, from);
    const empty = node && listIdsOf(node).find((list) => listOf(procedure, list)?.length === 0);
    return addExit(empty ?? { node: from }, to)(model, id);
  };
}

export function removeExit({ node, rule }: ListId, to: NodeId): Edit {
  return (model, id) => {
    const procedure = procedureOf(model, id);
    const only = nodeOf(procedure, node)?.kind === "decision" ? { only: rule ?? null } : {};
    const transitions = sameTask(procedure, to).map((each) => ({ from: node, to: each, ...only }));
    return rewriting({ do: "cut", transitions })(model, id);
  };
}

export function removeTransitions(transitions: readonly Ends[]): Edit {
  return rewriting({ do: "cut", transitions: transitions.map(({ from, to }) => ({ from, to })) });
}

/** Those of the transitions that can go and leave every rule its commonest exit. */
export function spareTransitions<Each extends Ends>(
  procedure: Procedure,
  transitions: readonly Each[],
): Each[] {
  const listed = new Set(transitions.map(({ from, to }) => JSON.stringify([from, to])));
  const isListed = (from: NodeId, { to }: Exit) => listed.has(JSON.stringify([from, to]));
  const needed = procedure.nodes.flatMap((node) =>
    exitLists(node)
      .filter((exits) => exits.every((exit) => exit.weight === 0 || isListed(node.id, exit)))
      .map((exits) => ({ from: node.id, to: exits.toSorted((a, b) => b.weight - a.weight)[0]?.to })),
  );
  return transitions.filter(({ from, to }) => !needed.some((each) => each.from === from && each.to === to));
}

/** Points an exit somewhere else, with the share that it had. */
function redirectExit(list: ListId, to: NodeId, target: NodeId): Edit {
  if (to === target) return inTurn();
  return inTurn(
    editingList(list, (exits) => {
      checkEnds({ from: list.node, to: target });
      replaceExits(exits, (exit) =>
        exit.to === to ? [editedExit(target, exit.weight), { ...exit, weight: 0 }] : undefined,
      );
    }),
    removeExit(list, to),
  );
}

export function reconnect(old: Ends, next: Ends): Edit {
  return (model, id) => {
    const node = nodeOf(procedureOf(model, id), old.from);
    if (!node || !leadsTo(node, old.to)) return model;
    if (old.from !== next.from) return inTurn(removeTransitions([old]), connect(next))(model, id);
    const lists = listIdsOf(node).filter((_, index) =>
      exitLists(node)[index].some(({ to }) => to === old.to),
    );
    return inTurn(...lists.map((list) => redirectExit(list, old.to, next.to)))(model, id);
  };
}

/** Puts a list back as it was mined, with the transitions that were removed from it. */
export function resetExits(list: ListId): Edit {
  return (model, id) => {
    if (!model.mining) return model;
    const rewrites = model.mining.rewrites?.flatMap((rewrite) => {
      if (rewrite.do !== "cut" || rewrite.procedure !== id) return [rewrite];
      const transitions = rewrite.transitions.filter(
        ({ from, only }) => from !== list.node || (only !== undefined && only !== (list.rule ?? null)),
      );
      return transitions.length > 0 ? [{ ...rewrite, transitions }] : [];
    });
    const uncut = { ...model, mining: { ...model.mining, rewrites } };
    const mined = baselineOf(uncut)?.procedures.find((procedure) => procedure.id === id);
    const observed = mined && listOf(mined, list);
    if (!observed) return model;
    const present = observed.filter(({ to }) => nodeOf(procedureOf(model, id), to));
    return editingList(list, (exits) => exits.splice(0, exits.length, ...present))(uncut, id);
  };
}
