// A model with some inputs fixed. Where that names a group of its observations, it plays that group.
import { getOrInsert, memoised } from "../../maps";
import { scaled } from "../../stats/distribution";
import { pow } from "../../stats/math";
import type { Group } from "../group";
import { type Input, TYPE_OF_VALUES } from "../input";
import type { Model, ModelContent } from "../model";
import { type Exit, isTyped, type ListId, totalWeight } from "../procedure";
import type { Task, TaskId, Timing } from "../task";
import { exitKey, fitGroup, type GroupFit, withExits } from "./fit-group";
import { type Fixed, fixedText, groupFor, groupWith, observationsWith, tablesGiven } from "./fixed";

/** A fit may miss by its group's standard error, or by this share. */
const CLOSE_ENOUGH = 0.05;

const baseOf = memoised((base: ModelContent): Model => ({ ...base, id: "", name: "" }));

const fits = new WeakMap<Group, GroupFit>();

/** It is fitted without the user's edits, which it would otherwise undo. */
function fitOf({ mining }: Model, group: Group): GroupFit | undefined {
  return (
    mining &&
    getOrInsert(fits, group, () => fitGroup(baseOf(mining.base), group, mining.training.whole?.ms?.mean))
  );
}

/** `fit` is that of `group`. Each other group that is named is added to it, as far as `group` does not lie in it already. */
function narrowed(fit: GroupFit, model: Model, group: Group, fixed: readonly Fixed[]): GroupFit {
  const everyone = model.mining?.training.whole?.observations ?? 0;
  return fixed.reduce((sofar, each): GroupFit => {
    const other = groupWith(model, each);
    const within = observationsWith(group, [each]) / group.observations;
    const added = other && within > 0 && within < 1 && fitOf(model, other);
    if (!other || !added) return sofar;
    const power = Math.min(1, (1 - within) / (1 - other.observations / everyone));
    const fewer = (count: number) => Math.ceil(count * within);
    const timing = (
      id: TaskId,
      of: "duration" | "wait",
      { factor, count }: { factor: number; count: number },
    ) => ({
      factor: factor * pow(added.timings.get(id)?.[of].factor ?? 1, power),
      count: fewer(count),
    });
    const factors = new Map(sofar.factors);
    for (const [key, factor] of added.factors) factors.set(key, (factors.get(key) ?? 1) * pow(factor, power));
    return {
      steps: sofar.steps,
      factors,
      counts: new Map([...sofar.counts].map(([key, count]) => [key, fewer(count)])),
      timings: new Map(
        [...sofar.timings].map(([id, { duration, wait }]) => [
          id,
          { duration: timing(id, "duration", duration), wait: timing(id, "wait", wait) },
        ]),
      ),
    };
  }, fit);
}

/** Exits with other weights, in which those that were typed keep their shares. */
export function reweighed(exits: Exit[], change: (exit: Exit) => Exit): Exit[] {
  const changed = exits.map((exit) => (isTyped(exit) ? exit : change(exit)));
  const [before, after] = [exits, changed].map((list) => totalWeight(list.filter((exit) => !isTyped(exit))));
  if (after === 0) return exits;
  return changed.map((exit) => (isTyped(exit) ? exit : { ...exit, weight: (exit.weight * before) / after }));
}

export function withTimings(
  model: Model,
  factorOf: (task: Task, of: "duration" | "wait") => Partial<Timing> & { factor: number },
): Model {
  function timed(task: Task, of: "duration" | "wait"): Timing {
    if (task[of].origin === "edited") return task[of];
    const { factor, ...rest } = factorOf(task, of);
    return {
      ...task[of],
      ...rest,
      ms: factor > 0 ? scaled(task[of].ms, factor) : { family: "fixed", value: 0 },
    };
  }
  return {
    ...model,
    tasks: model.tasks.map((task) => ({
      ...task,
      duration: timed(task, "duration"),
      wait: timed(task, "wait"),
    })),
  };
}

function withFit(model: Model, { factors, counts, timings }: GroupFit): Model {
  const minedLists = new Map<string, string[]>();
  withExits(baseOf(model.mining?.base ?? model), (exits, list) => {
    minedLists.set(
      exitKey(list, list.node),
      exits.map(({ to }) => to),
    );
    return exits;
  });
  /** Where the user has put something in between, the exit that it stands for. */
  function keyOf(list: ListId, exit: Exit, siblings: Exit[]): string {
    const mined = minedLists.get(exitKey(list, list.node)) ?? [];
    const lost = mined.filter((to) => !siblings.some((each) => each.to === to));
    const stoodFor = mined.includes(exit.to)
      ? exit.to
      : (exit.aim ?? (lost.length === 1 ? lost[0] : exit.to));
    return exitKey(list, stoodFor as Exit["to"]);
  }
  const moved = withExits(model, (exits, list) =>
    reweighed(exits, (exit) => {
      const key = keyOf(list, exit, exits);
      const count = exit.count === undefined ? undefined : (counts.get(key) ?? 0);
      return { ...exit, weight: exit.weight * (factors.get(key) ?? 1), count };
    }),
  );
  const timed = withTimings(moved, ({ id }, of) => timings.get(id)?.[of] ?? { factor: 1 });
  return { ...timed, habits: model.habits && { ...model.habits, needsBalancing: false } };
}

/** `model` has been tuned. */
export function withFixedInputs(model: Model, fixed: readonly Fixed[]): Model {
  if (fixed.length === 0) return model;
  const group = groupFor(model, fixed);
  const fit = group && fitOf(model, group);
  const inputs = model.inputs.map((input): Input => {
    const value = fixed.find((each) => each.input === input.id)?.value;
    return typeof value === TYPE_OF_VALUES[input.type] && value !== undefined
      ? { ...input, source: { kind: "fixed", value } }
      : input;
  });
  return {
    ...(fit ? withFit(model, narrowed(fit, model, group, fixed)) : model),
    inputs,
    inputTables: tablesGiven(model, fixed),
  };
}

/** Why the model's paths and rules cannot be made to give the group, if they cannot. Finding out takes a moment. */
export function misfitOf(model: Model, fixed: readonly Fixed[] = []): string | undefined {
  const group = groupFor(model, fixed);
  const fit = group && fitOf(model, group);
  if (!group || !fit) return undefined;
  const { mean, deviation } = group.steps;
  if (Math.abs(fit.steps - mean) <= Math.max(deviation / Math.sqrt(group.observations), CLOSE_ENOUGH * mean))
    return undefined;
  return `The model cannot play the group where ${fixedText([group])}: it gives ${fit.steps.toFixed(1)} steps, where ${mean.toFixed(1)} were observed.`;
}
