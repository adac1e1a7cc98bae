// A typed share is what runs give overall, while habits still say when. So where habits weigh a list, the model is
// played, and each typed exit's tilt is turned until the two agree. After an edit that habits were not fitted for,
// every other exit's is too.

import { getOrInsert, memoised } from "../../maps";
import { exp, ln, pow } from "../../stats/math";
import { habitsInForce } from "../habit";
import type { Model } from "../model";
import { type Exit, exitLists, isTyped, type ProcedureNode, totalWeight, withLists } from "../procedure";
import { plannedIn, type Sums, sumChances } from "./count-runs";
import { type PlannedExits, planOf } from "./plan";

/** The steps played in each round. The short ones find the place, and the long ones settle on it. */
const ROUNDS = [...new Array<number>(8).fill(12_000), 40_000, 40_000, 40_000, 120_000, 120_000, 300_000];
/** A shorter round may agree by luck. */
const SETTLING_STEPS = 100_000;
const BALANCING_ROUNDS = new Array<number>(12).fill(12_000);
const BALANCING_RATE = 0.7;
const CLOSE_ENOUGH = 0.003;
/** The most that one round changes the logarithm of a tilt. */
const LONGEST_STRIDE = 1.5;
const PACE = { least: 0.4, most: 4 };
const TILTS = { least: 1e-30, most: 1e30 };
/** An exit whose odds are out by more than `beyond`, in logarithm, leaps to within `short` of them. */
const LEAP = { beyond: 5, short: 2 };
const MOST_REMEMBERED = 8;

/** The nodes of each procedure, with their tilts turned. */
export type Tuning = ProcedureNode[][];

const withTuning = (model: Model, tuning: Tuning): Model => ({
  ...model,
  procedures: model.procedures.map((procedure, index) => ({ ...procedure, nodes: tuning[index] })),
});

const isUnbalanced = ({ habits }: Model) =>
  habits?.needsBalancing === true && habitsInForce(habits).length > 0;

function listsToTune(model: Model): PlannedExits[] {
  const isWhole = isUnbalanced(model);
  return plannedIn(model).flatMap(({ nodes }) =>
    nodes.flatMap(({ node, lists }) =>
      lists.filter(({ weighing }, list) => weighing && (isWhole || exitLists(node)[list].some(isTyped))),
    ),
  );
}

function withTilt(exit: Exit, factor: number): Exit {
  const tilt = Math.max(TILTS.least, Math.min(TILTS.most, (exit.tilt ?? 1) * factor));
  return { ...exit, tilt: Number(tilt.toPrecision(4)) };
}

/** How far out an exit was in the last round, and the part of a full stride that it takes. */
type Progress = { miss: number; pace: number };

const logOdds = (share: number) => ln((share + 1e-15) / (1 - Math.min(1, share) + 1e-15));

/** One step of Newton's method for each typed exit. */
function turned(
  exits: Exit[],
  { visits, chances, squares }: Sums,
  progressOf: (exit: Exit) => Progress,
): Exit[] {
  const usable = exits.filter(({ weight }) => weight > 0);
  return exits.map((exit) => {
    const index = usable.indexOf(exit);
    if (index < 0 || !isTyped(exit)) return exit;
    const [typed, played] = [exit.weight / totalWeight(exits), chances[index] / visits];
    // Habits that all but bar an exit leave it no slope to follow.
    const gap = logOdds(typed) - logOdds(played);
    if (typed < 1 && Math.abs(gap) > LEAP.beyond)
      return withTilt(exit, exp(gap - Math.sign(gap) * LEAP.short));
    const miss = typed - played;
    const progress = progressOf(exit);
    // Taking an exit more often changes what has been done by the next time, so a stride can overshoot or fall short.
    if (Math.abs(miss) > Math.abs(progress.miss) / 2 && progress.miss !== 0)
      progress.pace =
        miss * progress.miss > 0
          ? Math.min(PACE.most, 1.5 * progress.pace)
          : Math.max(PACE.least, progress.pace / 2);
    progress.miss = miss;
    const slope = (chances[index] - squares[index]) / visits + 0.02;
    const stride = Math.max(-LONGEST_STRIDE, Math.min(LONGEST_STRIDE, (progress.pace * miss) / slope));
    return withTilt(exit, exp(stride));
  });
}

/** Moves every exit that was not typed part of the way to its weight's share. Rare ones are not chased. */
function balanced(exits: Exit[], { visits, chances }: Sums): Exit[] {
  const [usable, total] = [exits.filter(({ weight }) => weight > 0), totalWeight(exits)];
  return exits.map((exit) => {
    const index = usable.indexOf(exit);
    if (index < 0 || isTyped(exit)) return exit;
    const ratio = ((visits * exit.weight) / total + 1) / (chances[index] + 1);
    return withTilt(exit, pow(ratio, BALANCING_RATE));
  });
}

function tuningOf(given: Model): Tuning {
  const progress = new Map<string, Progress>();
  const isWhole = isUnbalanced(given);
  let model = given;
  for (const [seed, steps] of [...(isWhole ? BALANCING_ROUNDS : []), ...ROUNDS].entries()) {
    const lists = listsToTune(model);
    const { sums } = sumChances(model, { steps, seed, error: CLOSE_ENOUGH, of: lists });
    const tuning = [...planOf(model).procedures.values()].map(({ procedure, nodes }) =>
      nodes.map((planned) =>
        withLists(planned.node, (exits, list) => {
          const own = lists.includes(planned.lists[list]) ? sums.get(planned.lists[list]) : undefined;
          return own
            ? turned(isWhole ? balanced(exits, own) : exits, own, ({ to }) =>
                getOrInsert(progress, JSON.stringify([procedure.id, planned.node.id, list, to]), () => ({
                  miss: 0,
                  pace: 1,
                })),
              )
            : exits;
        }),
      ),
    );
    model = withTuning(model, tuning);
    if (steps >= SETTLING_STEPS && [...progress.values()].every(({ miss }) => Math.abs(miss) < CLOSE_ENOUGH))
      break;
  }
  return model.procedures.map(({ nodes }) => nodes);
}

/** By content, since a worker is sent a fresh copy of the same model for each batch of runs. */
const remembered = new Map<string, Tuning>();

/** The same for two models that take the same paths. */
export function keyOfPaths({ tasks, inputs, inputTables, procedures, habits }: Model): string {
  const effects = tasks.map(({ id, opens, effects }) => [id, opens, effects]);
  return JSON.stringify([
    effects,
    inputs,
    inputTables,
    habits,
    procedures.map(({ nodes, pairs }) => [nodes, pairs]),
  ]);
}

/** Takes a tuning that was found on another thread. */
export function keepTuning(model: Model, tuning: Tuning): void {
  remembered.set(keyOfPaths(model), tuning);
  for (const key of [...remembered.keys()].slice(0, -MOST_REMEMBERED)) remembered.delete(key);
}

/** Whether any habit bears on a typed share, or on a graph that has changed. */
export function needsTuning(model: Model): boolean {
  return !model.isTuned && listsToTune(model).length > 0;
}

export const tuningFor = memoised((model: Model): Tuning | undefined => {
  if (!needsTuning(model)) return undefined;
  const tuning = remembered.get(keyOfPaths(model)) ?? tuningOf(model);
  keepTuning(model, tuning);
  return tuning;
});

/** The model as it is to be run or exported. Finding that can take a second or two. */
export const tuned = memoised((model: Model): Model => {
  const tuning = tuningFor(model);
  return tuning ? { ...withTuning(model, tuning), isTuned: true } : model;
});
