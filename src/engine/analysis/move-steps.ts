// The steps in the data that lie behind a transition or a rule.

import type { Log } from "../log/log";
import { emptyChain, smoothedChain } from "../mining/corpus/chain";
import { observationsIn } from "../mining/styles/style";
import type { Model } from "../model/model";
import type { NodeId } from "../model/procedure";
import { addTo } from "../stats/summary";
import { observedIn, unrecordedChances } from "./fit/observed";
import { type ReplayResult, replay } from "./fit/replay";
import { vocabularyOf } from "./fit/vocabulary";

const MOST_STEPS_REPLAYED = 60_000;

/** Moves out of a node: all, or those by one rule (null for `otherwise`), or those to one target. */
export type MoveQuery = { node: NodeId; rule?: string | null; to?: NodeId };

/** `steps` holds the one before and the one after each move, and `next` counts where the moves went. A large log is searched only in part. */
export type MoveSteps = { steps: number[]; moves: number; next: Map<NodeId, number>; isPartial: boolean };

/** Gives the exits that an observation takes on its likeliest way through a model. */
export function moveFinder(model: Model, log: Log): (observation: number) => ReplayResult["taken"] {
  const words = vocabularyOf(model, log);
  const observedAt = observedIn(log, model, words);
  const chain = smoothedChain(emptyChain(words.names.length));
  const replayer = { model, ...chain, chancesOf: unrecordedChances(model) };
  return (observation) => replay(replayer, observedAt(observation)).taken;
}

export function stepsBehind(model: Model, log: Log, query: MoveQuery): MoveSteps {
  const movesIn = moveFinder(model, log);
  const steps = new Set<number>();
  const next = new Map<NodeId, number>();
  let [moves, replayed] = [0, 0];
  for (const observation of observationsIn(log, model.mining?.settings.style)) {
    if (replayed > MOST_STEPS_REPLAYED) return { steps: [...steps], moves, next, isPartial: true };
    const [first, end] = [log.offsets[observation], log.offsets[observation + 1]];
    replayed += end - first;
    for (const { step, node, rule, to } of movesIn(observation)) {
      if (node !== query.node || (query.to && to !== query.to)) continue;
      if (query.rule !== undefined && rule !== query.rule) continue;
      moves++;
      if (to) addTo(next, to);
      if (step > 0) steps.add(first + step - 1);
      if (first + step < end) steps.add(first + step);
    }
  }
  return { steps: [...steps], moves, next, isPartial: false };
}
