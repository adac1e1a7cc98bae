// Every place where a project holds a value of one of its log's columns.
import { withStepValues } from "../../log/people/aliased-log";
import { columnOfInput } from "../../mining/attributes/facts";
import { factsIn } from "../../model/effect";
import { drawnSourceOf, type InputId, type Value } from "../../model/input";
import type { Model, ModelContent } from "../../model/model";
import type { ProcedureNode, Rule } from "../../model/procedure";
import { valueText } from "../../model/sentences";
import type { Scenario } from "../../simulation/scenario";
import type { Project } from "../project";

/** The parts of a project that can hold such values. An export of less than a project gives only its own. */
export type ValueHolders = Partial<Pick<Project, "logs" | "models" | "versions" | "scenarios">> & {
  /** What the inputs came to in a run. */
  drawn?: { input: InputId; value: Value }[];
};

/** Gives the text that is to stand in a value's place, or undefined to leave it. */
export type Replace = (column: string, value: string) => string | undefined;

type Swap = <Held extends Value | null | undefined>(column: string | undefined, value: Held) => Held | string;

export function modelsIn({ models = [], versions = [] }: ValueHolders): Model[] {
  return [...models, ...versions.map(({ model }) => model)];
}

/** A model as it is, and as it was mined. */
export const contentsOf = (model: Model): ModelContent[] =>
  model.mining ? [model, model.mining.base] : [model];

export function rulesIn(model: Model): Rule[] {
  const nodes: ProcedureNode[] = [
    ...contentsOf(model).flatMap(({ procedures }) => procedures.flatMap((procedure) => procedure.nodes)),
    ...(model.mining?.rewrites ?? []).flatMap((rewrite) => (rewrite.do === "precede" ? rewrite.added : [])),
  ];
  return nodes.flatMap((node) => (node.kind === "decision" ? node.rules : []));
}

/** Writes only what changes, so that looking leaves a frozen project alone. */
function put<Holder, Key extends keyof Holder>(holder: Holder, key: Key, value: unknown): void {
  if (holder[key] !== value) holder[key] = value as Holder[Key];
}

function swapAll(list: (Value | null)[], column: string | undefined, swap: Swap): void {
  for (const [index, value] of list.entries()) put(list, index, swap(column, value));
}

function swapInModel(model: Model, swap: Swap): void {
  for (const { inputs, inputTables } of contentsOf(model)) {
    for (const input of inputs) {
      const [column, source] = [columnOfInput(input.id), drawnSourceOf(input)];
      swapAll(input.choices ?? [], column, swap);
      for (const held of source.kind === "chances" ? source.chances : source.kind === "fixed" ? [source] : [])
        put(held, "value", swap(column, held.value));
    }
    for (const table of inputTables)
      for (const { values } of table.rows)
        for (const [index, value] of values.entries())
          put(values, index, swap(columnOfInput(table.inputs[index]), value));
  }
  for (const { left, right } of rulesIn(model).flatMap(({ when }) => when)) {
    const [input, literal] = left.kind === "input" ? [left, right] : [right, left];
    if (input.kind === "input" && literal.kind === "literal")
      put(literal, "value", swap(columnOfInput(input.input), literal.value));
  }
  const style = model.mining?.settings.style;
  if (style && "attribute" in style) swapAll(style.values, style.attribute, swap);
}

/** An attribute of the world holds a column's values once that column's input is perceived from it. */
function swapInWorld(models: Model[], scenarios: Scenario[], swap: Swap): void {
  const columns = new Map(
    models
      .flatMap(({ inputs }) => inputs)
      .flatMap(({ id, source }) =>
        source.kind === "perceived" ? [[source.attribute, columnOfInput(id)] as const] : [],
      ),
  );
  const kinds = scenarios.flatMap((scenario) => scenario.kinds ?? []);
  const states = [
    ...models.flatMap(({ tasks }) => tasks.flatMap(({ effects }) => factsIn(effects))),
    ...kinds.flatMap(({ reactions }) =>
      reactions.flatMap(({ when, effects }) => [
        ...(when.kind === "becomes" ? [when] : []),
        ...factsIn(effects),
      ]),
    ),
    ...scenarios.flatMap(({ objects }) => objects.flatMap(({ values = [] }) => values)),
  ];
  for (const state of states) put(state, "value", swap(columns.get(state.attribute), state.value));
  for (const attribute of kinds.flatMap(({ attributes }) => attributes))
    put(attribute, "value", swap(columns.get(attribute.name), attribute.value));
}

/** Changes `holders` in place. */
export function replaceValues(holders: ValueHolders, replace: Replace): void {
  const swap: Swap = (column, value) =>
    column === undefined || value === null || value === undefined || value === ""
      ? value
      : (replace(column, valueText(value)) ?? value);
  const { logs = [], scenarios = [], drawn = [] } = holders;
  for (const { cleaning } of logs) {
    cleaning.forEach((step, index) => {
      const swapped = withStepValues(step, (column, value) => [swap(column, value)]);
      if (JSON.stringify(swapped) !== JSON.stringify(step)) cleaning[index] = swapped;
    });
  }
  for (const model of modelsIn(holders)) swapInModel(model, swap);
  const fixed = scenarios.flatMap(({ cast, offDuty = [], answers = [] }) => [
    ...[...cast, ...offDuty].flatMap(({ inputs = [] }) => inputs),
    ...answers,
  ]);
  for (const held of [...fixed, ...drawn]) put(held, "value", swap(columnOfInput(held.input), held.value));
  swapInWorld(modelsIn(holders), scenarios, swap);
}

/** By column, in the order in which they are met. */
export function heldValues(holders: ValueHolders): Map<string, string[]> {
  const held = new Map<string, Set<string>>();
  replaceValues(
    holders,
    (column, value) => void held.set(column, (held.get(column) ?? new Set()).add(value)),
  );
  return new Map([...held].map(([column, values]) => [column, [...values]]));
}

/** The columns and values in the name of a population, such as "role is RN or Doctor; 5 to 40 steps". */
export function valuesInPopulation(name: string): [column: string, values: string[]][] {
  return name.split("; ").flatMap((filter) => {
    const [, column, list] = /^(?!with(?:out)? “)(.+?) is (.+)$/.exec(filter) ?? [];
    return column === undefined ? [] : [[column, list.split(/, | or /)]];
  });
}
