// What each setting of the detail slider holds, and how well it predicts observations that it was not built from.

import { ln } from "../stats/math";
import { frequencies, sum } from "../stats/summary";
import { chainOf, smoothed, smoothedChain } from "./corpus/chain";
import { type Corpus, subset } from "./corpus/corpus";
import type { RuleSearch } from "./rule-search";
import { forEachChoice, passes, readFeature } from "./rules/features";
import { chanceOfTotal } from "./rules/gain";
import { growSplits, type Split } from "./rules/splits";

const FOLDS = 5;
/** About the most that one of many useless rules gains by chance over a whole log, in nats. */
const LUCK = 6;

/** Differences below `noise` mean nothing. */
export type DetailCurve = { bits: number[]; noise: number };

/** By the number of splits kept. */
export function sizesOf({ splits, reserved }: RuleSearch): { decisionPoints: number; rules: number }[] {
  const points = new Set(reserved);
  return [undefined, ...splits].map((split, rules) => {
    if (split) points.add(split.from);
    return { decisionPoints: points.size, rules };
  });
}

/**
 * Cross-validated bits per step by the number of splits kept. Each fold grows its own splits, so that their selection
 * does not bias the score. Undefined with too few observations to leave some out.
 */
export function bitsByDetail({ searched, scope, reserved, splits }: RuleSearch): DetailCurve | undefined {
  if (searched.members.length < FOLDS) return undefined;
  const nats = new Array<number>(splits.length + 1).fill(0);
  for (let fold = 0; fold < FOLDS; fold++) {
    const isHeldOut = (member: number) => member % FOLDS === fold;
    const training = subset(searched, (member) => !isHeldOut(member));
    const losses = lossesOf(searched, training, isHeldOut, growSplits(training, scope, reserved).splits);
    for (const kept of nats.keys()) nats[kept] += losses[Math.min(kept, losses.length - 1)];
  }
  const inBits = (total: number) => total / Math.LN2 / (searched.tasks.length + searched.members.length);
  return { bits: nats.map(inBits), noise: Math.max(0.01, inBits(LUCK)) };
}

type Move = { member: number; to: number; leaf: number; passed: boolean[] };

function lossesOf(
  corpus: Corpus,
  training: Corpus,
  isHeldOut: (member: number) => boolean,
  splits: Split[],
): number[] {
  const { after } = smoothedChain(chainOf(training));
  const tests = after.map((_, from) => splits.filter((split) => split.from === from).map(({ test }) => test));
  const moves = after.map((): Move[] => []);
  forEachChoice(corpus, (state) => {
    const passed = tests[state.from].map((test) => passes(test, readFeature(test.feature, state)));
    moves[state.from].push({ member: state.member, to: state.to, leaf: 0, passed });
  });

  const made = after.map(() => 0);
  const lossAfter = (from: number) => {
    const counts = Array.from({ length: made[from] + 1 }, () => new Uint32Array(after.length));
    for (const { member, leaf, to } of moves[from]) if (!isHeldOut(member)) counts[leaf][to]++;
    const chances = made[from] === 0 ? [after[from]] : counts.map((each) => smoothed(each, after[from]));
    return -sum(moves[from].map(({ member, leaf, to }) => (isHeldOut(member) ? ln(chances[leaf][to]) : 0)));
  };
  const losses = after.map((_, from) => lossAfter(from));
  const totals = [sum(losses)];
  let drawing = 0;
  for (const { from, leaf, test } of splits) {
    for (const move of moves[from])
      if (move.leaf === leaf && move.passed[made[from]]) move.leaf = made[from] + 1;
    made[from]++;
    losses[from] = lossAfter(from);
    if (test.feature.kind === "drawn") drawing += drawingLoss(moves[from], isHeldOut);
    totals.push(sum(losses) + drawing);
  }
  return totals;
}

function drawingLoss(moves: Move[], isHeldOut: (member: number) => boolean): number {
  const made = frequencies(moves.map(({ member }) => member));
  const totals = frequencies([...made].flatMap(([member, total]) => (isHeldOut(member) ? [] : total)));
  return -sum([...made].map(([member, total]) => (isHeldOut(member) ? ln(chanceOfTotal(totals, total)) : 0)));
}
