// A scenario's changes in words, and the numbers in them that can be tried over a range.

import type { Model } from "../../model/model";
import { nodeNames, taskName } from "../../model/names";
import { nodeOf } from "../../model/procedure";
import { conditionText, listText, operandText, whenText } from "../../model/sentences";
import { standardName } from "../../protocol/bound";
import { vocabularyOfModel } from "../../protocol/vocabulary";
import { suitsChange } from "../../simulation/changes/changed-model";
import { insertedAs } from "../../simulation/changes/plan-nudges";
import { type Change, type ChangeOf, LONGEST_MEAN_MS } from "../../simulation/scenario/change";
import { formatDuration, formatShare } from "../../text";
import type { Known } from "./study";

type Lookup = Pick<Known, "models" | "protocol">;

/** The first that has what the change is made to. */
export function modelFor(change: Change, models: Model[]): Model | undefined {
  return models.find((model) => suitsChange(model, change));
}

function placeOf(model: Model, change: ChangeOf<"share" | "rule">) {
  const procedure = model.procedures.find(({ id }) => id === change.procedure) ?? model.procedures[0];
  const [names, node] = [nodeNames(model, procedure), nodeOf(procedure, change.node)];
  const rules = node?.kind === "decision" ? node.rules : [];
  const list = rules.findIndex(({ id }) => id === change.rule);
  const which = node?.kind === "decision" ? listText(model, node, list < 0 ? rules.length : list) : "";
  return { names, rule: list + 1, which: which && ` (${which.charAt(0).toLowerCase()}${which.slice(1)})` };
}

/** What it changes, without the amount. */
export function changeSubject(change: Change, { models, protocol }: Lookup): string {
  const model = modelFor(change, models);
  if (!model) return "A change to something that has gone";
  if (change.do === "duration") return `How long “${taskName(model, change.task)}” takes`;
  if (change.do === "insert") {
    const which = change.isFirstTimeOnly ? "the first" : "each";
    return `“${change.name}” ${change.before ? `before ${which} “${taskName(model, change.before)}”` : "at the end"}`;
  }
  if (change.do === "standard") {
    const standard = protocol?.standards.find(({ id }) => id === change.standard);
    return standard ? standardName(standard, vocabularyOfModel(model)) : "A standard that has gone";
  }
  const { names, rule, which } = placeOf(model, change);
  return change.do === "share"
    ? `From “${names.get(change.node)}”${which} to “${names.get(change.to)}”`
    : `Rule ${rule} of “${names.get(change.node)}”`;
}

export function changeText(change: Change, known: Lookup): string {
  const model = modelFor(change, known.models);
  const amount =
    change.do === "duration"
      ? formatDuration(change.meanMs)
      : change.do !== "rule"
        ? formatShare(change.share)
        : model && change.when.length > 0
          ? whenText(model, change.when).replace(/^If/, "if")
          : "off";
  const isNew = change.do === "insert" && model && !insertedAs(model, change.name);
  return `${changeSubject(change, known)}: ${amount}${isNew ? `, for ${formatDuration(change.meanMs)}` : ""}`;
}

/** `key` tells it from the change's other numbers. Shares are in per cent, and durations in seconds. */
export type Dial = {
  key: string;
  name: string;
  unit?: "%" | "s";
  value: number;
  min: number;
  max: number;
  isWhole: boolean;
  set(value: number): Change;
};

export function dialsOf(change: Change, known: Lookup): Dial[] {
  const [name, model] = [changeSubject(change, known), modelFor(change, known.models)];
  if (!model) return [];
  if (change.do === "rule")
    return change.when.flatMap((condition, index): Dial | [] => {
      const { left, right } = condition;
      if (right.kind !== "literal" || typeof right.value !== "number") return [];
      const others = change.when.length > 1 ? conditionText(model, condition) : operandText(model, left);
      return {
        ...{ key: `when ${index}`, name: `${name}, ${others}`, value: right.value, min: -1e6, max: 1e6 },
        isWhole: left.kind !== "input",
        set: (value) => ({
          ...change,
          when: change.when.with(index, { ...condition, right: { ...right, value } }),
        }),
      };
    });
  const dials: Dial[] = [];
  if (change.do !== "duration")
    dials.push({
      ...{ key: "share", name, unit: "%", value: 100 * change.share, min: 0, max: 100, isWhole: false },
      set: (percent) => ({ ...change, share: percent / 100 }),
    });
  if (change.do === "duration" || (change.do === "insert" && !insertedAs(model, change.name)))
    dials.push({
      ...{
        key: "duration",
        unit: "s",
        value: change.meanMs / 1000,
        min: 0.1,
        max: LONGEST_MEAN_MS / 1000,
        isWhole: false,
      },
      name: change.do === "insert" ? `How long “${change.name}” takes` : name,
      set: (seconds) => ({ ...change, meanMs: 1000 * seconds }),
    });
  return dials;
}
