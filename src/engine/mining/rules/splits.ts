// Grows a small tree of rules after each task, best division first across the whole model, so that any number of
// splits from the front of the list is itself a good model.
import { chainOf, smoothedChain } from "../corpus/chain";
import type { Corpus } from "../corpus/corpus";
import { choicesOf, type SearchScope } from "./choices";
import { weighTests } from "./evidence";
import type { Test } from "./features";
import { gainMeter } from "./gain";
import { bestOffer, type Leaf, type Offer } from "./offers";
import { priorsFrom } from "./priors";

/** What a person can still read. The rules include each decision point's otherwise. */
export const MOST_DECISION_POINTS = 15;
export const MOST_RULES = 80;
const MOST_CONDITIONS = 3;
const MOST_SPLITS = 140;
const FEWEST_BEYOND_SUGGESTED = 10;

/** The nth split of a task's tree moves the choices of `leaf` that pass its test to a new leaf n. The root is leaf 0. */
export type Split = { from: number; leaf: number; test: Test };

export type Growth = {
  splits: Split[];
  /** How many splits are worth their cost and fit in a model that can be read. */
  suggested: number;
};

/** `reserved` are tasks that have a decision point whether or not it gets a rule. */
export function growSplits(corpus: Corpus, scope: SearchScope, reserved: number[]): Growth {
  const chain = chainOf(corpus);
  const { overall } = smoothedChain(chain);
  const roots = choicesOf(corpus, chain, scope).map((choices): Leaf => {
    const tree = { choices, meter: gainMeter(choices, overall), leaves: 1 };
    return { tree, index: 0, rows: Uint32Array.from(choices.outcomes.keys()), conditions: 0 };
  });
  const evidence = roots.map(({ tree, rows }) => weighTests(tree.choices, rows));
  const priors = priorsFrom(evidence.flat());
  const offerOf = (leaf: Leaf, weighed = weighTests(leaf.tree.choices, leaf.rows)) =>
    bestOffer(leaf, weighed, priors) ?? [];

  let offers = roots.flatMap((root, i) => offerOf(root, evidence[i]));
  const splits: Split[] = [];
  const points = new Set(reserved);
  const isSuggested = ({ leaf, worth, test }: Offer) => {
    const pointCount = points.size + Number(!points.has(leaf.tree.choices.from));
    const isBelieved = worth > 0 && (priors.isWarranted || test.feature.kind === "drawn");
    return isBelieved && pointCount <= MOST_DECISION_POINTS && pointCount + splits.length < MOST_RULES;
  };
  let suggested: number | undefined;
  while (
    offers.length > 0 &&
    splits.length < Math.min(MOST_SPLITS, 2 * (suggested ?? MOST_SPLITS) + FEWEST_BEYOND_SUGGESTED)
  ) {
    offers.sort((a, b) => b.worth - a.worth);
    const wanted = suggested === undefined ? offers.find(isSuggested) : undefined;
    if (!wanted) suggested ??= splits.length;
    const offer = wanted ?? offers[0];

    const { leaf, test, passing, failing } = offer;
    const { tree } = leaf;
    splits.push({ from: tree.choices.from, leaf: leaf.index, test });
    points.add(tree.choices.from);
    const halves = [
      { ...leaf, rows: failing },
      { tree, index: tree.leaves++, rows: passing, conditions: leaf.conditions + 1 },
    ].filter((half) => half.conditions < MOST_CONDITIONS);
    offers = [...offers.filter((each) => each !== offer), ...halves.flatMap((half) => offerOf(half))];
  }
  return { splits, suggested: suggested ?? splits.length };
}
