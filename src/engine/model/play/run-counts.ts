// How often runs take each exit. With rules or habits the weights alone do not say, so the model is played to find out.
import { getOrInsert } from "../../maps";
import { isRefusal } from "../../refusal";
import { habitsInForce } from "../habit";
import { allRules, type Model } from "../model";
import { exitLists, type NodeId, type Procedure, type ProcedureId } from "../procedure";
import { type PlannedExits, planOf } from "./plan";
import { type SampledObservation, sampleObservations } from "./sample";

/** By node, then as `exitLists` has them: how often each exit is taken in one observation, on average. */
export type ExitCounts = Map<NodeId, number[][]>;

/** A procedure that no run reaches has no entry. */
export type RunCounts = Map<ProcedureId, ExitCounts>;

/** Playing stops once every share has a standard error under this, or else after so many steps. */
const WANTED = { error: 0.004, steps: 600_000 };
const STEPS_BETWEEN_CHECKS = 20_000;

/** Adding up each exit's chance, rather than the exits drawn, needs far fewer runs for a rare node. */
type Sums = { visits: number; chances: Float64Array; squares: Float64Array };

/** Whether anything but its weights decides how often an exit is taken. */
export function hasMemory(model: Model): boolean {
  const steers = model.procedures.some(({ pairs }) =>
    pairs.some(({ nodes, status }) => nodes && status !== "rejected"),
  );
  return steers || allRules(model).length > 0 || habitsInForce(model.habits).length > 0;
}

/** The largest standard error of a share at one node: of an exit within its list, or of a list among the others. */
function errorAt(lists: (Sums | undefined)[]): number {
  const used = lists.filter((sums) => sums !== undefined);
  const all = used.reduce((total, { visits }) => total + visits, 0);
  const variances = used.flatMap(({ visits, chances, squares }) => [
    ((visits / all) * (1 - visits / all)) / all,
    ...Array.from(chances, (sum, exit) => (squares[exit] - (sum * sum) / visits) / visits / visits),
  ]);
  return Math.sqrt(Math.max(0, ...variances));
}

type Effort = {
  steps: number;
  error?: number;
  seed?: number;
  each?: (observation: SampledObservation) => void;
};

export function countRuns(model: Model, { steps: most, error = 0, seed = 0, each }: Effort): RunCounts {
  const sums = new Map<PlannedExits, Sums>();
  function weighed(exits: PlannedExits, chances: readonly number[]): void {
    let own = sums.get(exits);
    if (!own) {
      own = {
        visits: 0,
        chances: new Float64Array(chances.length),
        squares: new Float64Array(chances.length),
      };
      sums.set(exits, own);
    }
    own.visits++;
    for (let exit = 0; exit < chances.length; exit++) {
      own.chances[exit] += chances[exit];
      own.squares[exit] += chances[exit] * chances[exit];
    }
  }

  const counts: RunCounts = new Map();
  let observations = 0;
  const planned = untilRefused(() => [...planOf(model).procedures.values()]) ?? [];
  const isSettled = () =>
    planned.every(({ nodes }) =>
      nodes.every(({ lists }) => errorAt(lists.map((list) => sums.get(list))) < error),
    );
  untilRefused(() => {
    let [steps, checkAt] = [0, STEPS_BETWEEN_CHECKS];
    for (const observation of sampleObservations(model, { count: most, seed, timed: false, weighed })) {
      each?.(observation);
      observations++;
      steps += observation.steps.length + 1;
      if (steps >= most || (steps >= checkAt && isSettled())) return;
      if (steps >= checkAt) checkAt += STEPS_BETWEEN_CHECKS;
    }
  });
  for (const { procedure, nodes } of planned) {
    for (const { node, lists } of nodes.filter((each) => each.lists.some((list) => sums.has(list)))) {
      const taken = exitLists(node).map((exits, list) => {
        // The plan leaves out the exits that weigh nothing.
        const chances = [...(sums.get(lists[list])?.chances ?? [])];
        return exits.map(({ weight }) => (weight > 0 ? (chances.shift() ?? 0) / (observations || 1) : 0));
      });
      getOrInsert(counts, procedure.id, () => new Map()).set(node.id, taken);
    }
  }
  return counts;
}

/** A model that cannot run is still drawn, with whatever was counted before it stopped. */
function untilRefused<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return undefined;
  }
}

const known = new WeakMap<Procedure["nodes"], { from: unknown[]; counts: RunCounts }>();

/** All that the counts depend on. Moving a node makes a new model, and is no reason to play it again. */
function behaviourOf({ tasks, inputs, inputTables, procedures, habits }: Model): unknown[] {
  return [tasks, inputs, inputTables, habits, ...procedures.flatMap(({ nodes, pairs }) => [nodes, pairs])];
}

/** Undefined if the model has yet to be played. */
export function knownRunCounts(model: Model): RunCounts | undefined {
  if (!hasMemory(model)) return NONE;
  const [from, last] = [behaviourOf(model), known.get(model.procedures[0].nodes)];
  const isSame = last?.from.length === from.length && last.from.every((part, index) => part === from[index]);
  return isSame ? last.counts : undefined;
}

const NONE: RunCounts = new Map();

/** Takes counts that were made on another thread. */
export function keepRunCounts(model: Model, counts: RunCounts): void {
  known.set(model.procedures[0].nodes, { from: behaviourOf(model), counts });
}

export function runCountsOf(model: Model): RunCounts {
  const counts = knownRunCounts(model) ?? countRuns(model, WANTED);
  keepRunCounts(model, counts);
  return counts;
}
