// Edits of a decision point's rules and of the inputs that they read.

import type { Condition, Operand } from "../condition";
import { type DrawnSource, drawnSourceOf, type Input, type InputId, type Value } from "../input";
import type { Model } from "../model";
import { inputsReadBy, type ModelContent, procedureOf } from "../model";
import { isAdded } from "../origin";
import { type DecisionPoint, type Exit, type NodeId, nodeOf, type Rule, START } from "../procedure";
import { type Edit, editedExit, editing, freeName, freshIds, inTurn, unbalanceHabits } from "./editing";
import { removeOrphans } from "./orphans";
import { baselineOf, rewriting } from "./rewrites";

function editingPoint(id: NodeId, change: (point: DecisionPoint, before: Model) => void): Edit {
  return editing((procedure, draft, model) => {
    const point = nodeOf(procedure, id);
    if (point?.kind !== "decision") return;
    change(point, model);
    if (!isAdded(id)) unbalanceHabits(draft);
  });
}

export function firstValueOf({ type, choices }: Pick<Input, "type" | "choices">): Value {
  return type === "number" ? 1 : type === "yesNo" ? true : (choices?.[0] ?? "");
}

/** A condition on `left` that makes sense as it stands. */
export function conditionOn(model: ModelContent, left: Operand): Condition {
  const is = (comparison: Condition["is"], value: Value): Condition => ({
    left,
    is: comparison,
    right: { kind: "literal", value },
  });
  const input = model.inputs.find(({ id }) => left.kind === "input" && id === left.input);
  if (input) return is(input.type === "number" ? ">=" : "=", firstValueOf(input));
  if (left.kind === "previous") return is("=", model.tasks[0]?.id ?? START);
  if (left.kind === "clock") return is("<", 12 * 60);
  return is(left.kind === "times" ? ">=" : "<", 1);
}

/** It comes first, so that it applies whatever the others say, and leads to the commonest exit until changed. */
export function addRule(node: NodeId, when: Condition[]): Edit {
  return editingPoint(node, (point, model) => {
    const usual = point.otherwise.toSorted((a, b) => b.weight - a.weight).slice(0, 1);
    const exits = usual.map(({ to }) => editedExit(to));
    point.rules.unshift({ id: freshIds(model)(), when, exits, origin: "edited" });
  });
}

export function changeRule(node: NodeId, id: string, change: Pick<Rule, "when" | "origin">): Edit {
  return editingPoint(node, ({ rules }) => {
    for (const rule of rules)
      if (rule.id === id) Object.assign(rule, { when: change.when, origin: change.origin });
  });
}

export function moveRule(node: NodeId, id: string, index: number): Edit {
  return editingPoint(node, ({ rules }) => {
    const from = rules.findIndex((rule) => rule.id === id);
    if (from >= 0 && from !== index) rules.splice(index, 0, ...rules.splice(from, 1));
  });
}

export function deleteRule(node: NodeId, rule: string): Edit {
  return rewriting({ do: "drop-rule", node, rule });
}

export function evenChances(values: readonly Value[]): DrawnSource {
  return { kind: "chances", chances: values.map((value) => ({ value, weight: 1 })) };
}

/** The new input comes last. */
export function addInput(name: string, type: Input["type"], choices: string[] = []): Edit {
  return editing((_, { inputs }, model) => {
    const values = type === "yesNo" ? [true, false] : choices;
    const source: DrawnSource = type === "number" ? { kind: "fixed", value: 1 } : evenChances(values);
    const id = freshIds(model)<InputId>();
    inputs.push({ id, name: freeName(name, inputs), type, ...(type === "choice" && { choices }), source });
  });
}

/** Adds it if the model has none with its id. */
export function putInput(input: Input): Edit {
  return editing((_, { inputs }) => {
    const index = inputs.findIndex(({ id }) => id === input.id);
    inputs[index < 0 ? inputs.length : index] = input;
  });
}

/** The input with other choices. A new one starts with an average chance. */
export function withChoices(input: Input, choices: string[]): Input {
  let drawn = drawnSourceOf(input);
  if (drawn.kind === "fixed" && !choices.includes(String(drawn.value)))
    drawn = { kind: "fixed", value: choices[0] };
  if (drawn.kind === "chances") {
    const weights = new Map(drawn.chances.map(({ value, weight }) => [value, weight]));
    const average = drawn.chances.reduce((sum, { weight }) => sum + weight, 0) / weights.size || 1;
    const chances = choices.map((value) => ({ value, weight: weights.get(value) ?? average }));
    drawn = { kind: "chances", chances };
  }
  return withDrawnSource({ ...input, choices }, drawn);
}

export function withDrawnSource(input: Input, drawn: DrawnSource): Input {
  return { ...input, source: "fallback" in input.source ? { ...input.source, fallback: drawn } : drawn };
}

/** Rules that read it stay, and are listed as problems. Habits that read it go. */
export function deleteInput(id: InputId): Edit {
  return editing((_, model) => {
    model.inputs = model.inputs.filter((input) => input.id !== id);
    removeOrphans(model);
  });
}

/** Puts a decision point's rules back as they were mined. Those that the user added go. */
export function resetRules(node: NodeId): Edit {
  return (model, id) => {
    if (!model.mining) return model;
    const rewrites = model.mining.rewrites?.filter((each) => each.do !== "drop-rule" || each.node !== node);
    const restored = { ...model, mining: { ...model.mining, rewrites } };
    const baseline = baselineOf(restored);
    const mined = baseline?.procedures.flatMap((procedure) => nodeOf(procedure, node) ?? [])[0];
    if (!baseline || mined?.kind !== "decision") return model;
    const read = inputsReadBy(mined.rules);
    const isPresent = ({ to }: Exit) => nodeOf(procedureOf(model, id), to);
    return inTurn(
      editingPoint(node, (point) => {
        point.rules = mined.rules.map((rule) => ({ ...rule, exits: rule.exits.filter(isPresent) }));
      }),
      ...baseline.inputs
        .filter((input) => read.has(input.id) && !model.inputs.some((each) => each.id === input.id))
        .map(putInput),
    )(restored, id);
  };
}
