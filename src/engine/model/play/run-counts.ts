// How often runs take each exit. With rules or habits the weights alone do not say, so the model is played to find out.
import { habitsInForce } from "../habit";
import { allRules, type Model } from "../model";
import type { Procedure } from "../procedure";
import { countRuns, type RunCounts } from "./count-runs";
import { keepTuning, type Tuning, tuned, tuningFor } from "./tuning";

export type { RunCounts };

const WANTED = { error: 0.004, steps: 1_200_000 };

/** Whether anything but its weights decides how often an exit is taken. */
export function hasMemory(model: Model): boolean {
  const steers = model.procedures.some(({ pairs }) =>
    pairs.some(({ nodes, status }) => nodes && status !== "rejected"),
  );
  return steers || allRules(model).length > 0 || habitsInForce(model.habits).length > 0;
}

/** Models that differ only in their inputs or habits share their nodes, and several can be on show at once. */
const known = new WeakMap<Procedure["nodes"], { from: unknown[]; counts: RunCounts }[]>();
const MOST_KEPT_ALIKE = 12;

/** All that the counts depend on. Moving a node makes a new model, and is no reason to play it again. */
function behaviourOf({ tasks, inputs, inputTables, procedures, habits }: Model): unknown[] {
  return [tasks, inputs, inputTables, habits, ...procedures.flatMap(({ nodes, pairs }) => [nodes, pairs])];
}

/** Undefined if the model has yet to be played. */
export function knownRunCounts(model: Model): RunCounts | undefined {
  if (!hasMemory(model)) return NONE;
  const from = behaviourOf(model);
  return known
    .get(model.procedures[0].nodes)
    ?.find(
      (each) => each.from.length === from.length && each.from.every((part, index) => part === from[index]),
    )?.counts;
}

const NONE: RunCounts = new Map();

function keepRunCounts(model: Model, counts: RunCounts): void {
  if (knownRunCounts(model)) return;
  const { nodes } = model.procedures[0];
  known.set(
    nodes,
    [...(known.get(nodes) ?? []), { from: behaviourOf(model), counts }].slice(-MOST_KEPT_ALIKE),
  );
}

export function runCountsOf(model: Model): RunCounts {
  const counts = knownRunCounts(model) ?? countRuns(tuned(model), WANTED);
  keepRunCounts(model, counts);
  return counts;
}

/** All that takes playing a model, for a worker to find and the page to keep. */
export type Played = { counts: RunCounts; tuning?: Tuning };

export function play(model: Model): Played {
  return { counts: runCountsOf(model), tuning: tuningFor(model) };
}

export function keepPlayed(model: Model, { counts, tuning }: Played): void {
  keepRunCounts(model, counts);
  if (tuning) keepTuning(model, tuning);
}
