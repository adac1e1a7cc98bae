// Puts other texts in the place of one column's values throughout a project, which goes on running as it did.

import { isAlias } from "../../log/people/aliases";
import { OTHER } from "../../mining/questions/inputs";
import { spokenName } from "../../model/column-words";
import { type Condition, holds } from "../../model/condition";
import type { Value } from "../../model/input";
import { inputIdOf } from "../../model/input";
import type { Model } from "../../model/model";
import { inputsReadByHabit } from "../../model/model";
import { valueText } from "../../model/sentences";
import { compareText, escaped } from "../../text";
import {
  contentsOf,
  heldValues,
  listsAnswers,
  modelsIn,
  pointsIn,
  replaceValues,
  rulesIn,
  scenariosIn,
} from "../document/column-values";
import type { Project } from "../document/project";
import { asMinedId } from "../document/versions";

/** Texts have no order, so "under 503" becomes "not 503, and not 504" for the values that the model knows. */
function makeAChoice(model: Model, column: string): void {
  const id = inputIdOf(column);
  const known = heldValues({ models: [model] }).get(column) ?? [];
  const numbers = contentsOf(model).flatMap(({ inputs }) =>
    inputs.filter((input) => input.id === id && input.type !== "choice"),
  );
  if (numbers.length === 0) return;
  for (const input of numbers) {
    Object.assign(input, { type: "choice", choices: [...known] });
    if (input.source.kind === "distribution") input.source = { kind: "observed" };
  }
  // A habit has one condition, and a cut among names would need many.
  for (const { habits } of contentsOf(model)) {
    if (!habits) continue;
    habits.list = habits.list.filter(
      (habit) =>
        habit.when.kind !== "condition" ||
        habit.when.condition.is === "=" ||
        !inputsReadByHabit(habit).includes(id),
    );
  }
  for (const rule of rulesIn(model)) {
    rule.when = rule.when.flatMap((condition): Condition[] => {
      const { left, is, right } = condition;
      if (left.kind !== "input" || left.input !== id || right.kind !== "literal" || is === "=" || is === "!=")
        return [condition];
      const barred: Value[] = known.filter((value) => !holds(Number(value), is, right.value));
      return (barred.length > 0 ? barred : [""]).map((value) => ({
        left,
        is: "!=",
        right: { kind: "literal", value },
      }));
    });
  }
}

/** The values that a name such as "nurse is Ann or Bea; 5 to 40 steps" or "nurse: Ann" lists for a column. */
const listIn = (column: string): RegExp =>
  new RegExp(
    `(?<=(?:^|[;,] |model:|“)${escaped(column)}(?: is |: )).+?(?=; |”|, Style [A-H]$|, [^,]+: |$)`,
    "g",
  );

function relisted(
  list: string,
  swaps: ReadonlyMap<string, string>,
  unknown: (piece: string) => string,
): string {
  const known = [...swaps.keys()].sort((a, b) => b.length - a.length).map(escaped);
  const piece = new RegExp(`(${[...known, ".+?"].join("|")})(, | or |$)`, "g");
  return list.replace(
    piece,
    (_, value: string, joiner: string) => (swaps.get(value) ?? unknown(value)) + joiner,
  );
}

/** Ids are referred to from all over a project, and these are too long to be anything else. */
function withNewIds(project: Project, ids: ReadonlyMap<string, string>): Project {
  return JSON.parse(JSON.stringify(project), (_, value: unknown) =>
    typeof value === "string" ? (ids.get(value) ?? value) : value,
  );
}

/**
 * `replace` gives the new text of a value. Names and ids that were made from the values follow. Where such a name
 * lists a value that `replace` does not know, and which is no alias, it says "someone".
 */
export function withColumnReplaced(
  before: Project,
  column: string,
  replace: (value: string) => string,
): Project {
  const held = heldValues(before).get(column) ?? [];
  const swaps = new Map(held.map((value) => [value, value === OTHER ? value : replace(value)]));
  // The audit names groups by their values, and is made again from the files.
  const project = JSON.parse(JSON.stringify({ ...before, lastAudit: undefined })) as Project;
  const models = modelsIn(project);
  for (const model of models) makeAChoice(model, column);
  replaceValues(project, (name, value) => (name === column ? swaps.get(valueText(value)) : undefined));

  const unknown = (piece: string) =>
    replace(piece) !== piece
      ? replace(piece)
      : isAlias(piece) || /^(?:empty|nothing)$/.test(piece)
        ? piece
        : "someone";
  const relabelled = (text: string, other = unknown) =>
    text.replace(listIn(column), (list) => relisted(list, swaps, other));
  const ids = new Map<string, string>();
  const literal = new RegExp(
    `(?<=input:${escaped(inputIdOf(column))} \\S+ literal:).*?(?= & (?:input|times|previous):|$)`,
    "g",
  );
  const renamed = (name: string) => swaps.get(name) ?? relabelled(name);
  const isOfAValue = ({ routine, mining }: Model) => {
    const style = mining?.settings.style;
    return routine && style && "attribute" in style && style.attribute === column;
  };
  // One person's routine bears her name, and so does whoever lives by it.
  const own = new Set(models.filter(isOfAValue).map(({ id }) => id));
  for (const member of scenariosIn(project).flatMap(({ cast }) => cast))
    if (own.size > 0) member.name = renamed(member.name);
  for (const model of models) {
    model.name = own.has(model.id) ? renamed(model.name) : relabelled(model.name);
    for (const point of pointsIn(model))
      if (listsAnswers(point, inputIdOf(column), held)) point.name = `Which ${spokenName(column)}?`;
    ids.set(model.id, relabelled(model.id)).set(asMinedId(model.id), asMinedId(relabelled(model.id)));
    const { training, settings, rewrites = [] } = model.mining ?? {};
    if (training?.population) training.population = relabelled(training.population);
    if (settings?.style && "attribute" in settings.style) settings.style.values.sort(compareText);
    const dropped = rewrites.flatMap((each) =>
      each.do === "drop-rule"
        ? [each.rule]
        : each.do === "cut"
          ? each.transitions.flatMap(({ only }) => only ?? [])
          : [],
    );
    for (const id of [...rulesIn(model).map((rule) => rule.id), ...dropped])
      ids.set(
        id,
        id.replace(literal, (value) => swaps.get(value) ?? unknown(value)),
      );
  }
  const scenarios = scenariosIn(project);
  // The user may have typed these, as "nurse is slow".
  for (const named of [...scenarios, ...(project.versions ?? [])])
    named.name = relabelled(named.name, (piece) =>
      /^\p{Ll}/u.test(piece) ? replace(piece) : unknown(piece),
    );
  for (const { id } of scenarios) ids.set(id, relabelled(id));
  return withNewIds(project, ids);
}
