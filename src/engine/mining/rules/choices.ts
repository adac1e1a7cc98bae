// For each task, the choices that were made after it, with everything that a rule there might read.
import { sum } from "../../stats/summary";
import { type AttributeFact, MISSING } from "../attributes/facts";
import type { Chain } from "../corpus/chain";
import type { Corpus } from "../corpus/corpus";
import { type Feature, forEachChoice, readFeature } from "./features";

/** Counts beyond this are told apart only by comparing them with another count. */
const HIGHEST_TIMES = 63;
const MOST_TASKS_COUNTED = 60;
const MOST_TASKS_COMPARED = 20;
const SUCCESSORS_COMPARED = 2;
const HIGHEST_COUNT_ATTRIBUTE = 200;

/** What the search may use: the attributes, the paired tasks, and where loops turn. */
export type SearchScope = {
  facts: AttributeFact[];
  pairs: { opens: number; closes: number }[];
  turns: number[];
};

export type FeatureColumn = { feature: Feature; values: Int32Array; highest: number };

export type Choices = {
  from: number;
  /** The tasks that ever came next. */
  targets: number[];
  /** For each choice: an index into `targets`, and its observation. Choices of one observation are together. */
  outcomes: Uint16Array;
  members: Uint32Array;
  columns: FeatureColumn[];
};

/** About how many columns each choice will have. */
export function widthOf(taskCount: number, { facts, pairs }: SearchScope): number {
  const compared = Math.min(taskCount, MOST_TASKS_COMPARED) + facts.filter(isCount).length;
  return (
    Math.min(taskCount, MOST_TASKS_COUNTED) +
    facts.length +
    pairs.length +
    (1 + SUCCESSORS_COMPARED) * compared
  );
}

/** Tasks that are always followed by the same one have no choices. */
export function choicesOf(corpus: Corpus, chain: Chain, scope: SearchScope): Choices[] {
  const featuresAfter = featureChooser(corpus, chain, scope);
  const all = chain.map((counts, from): Choices | undefined => {
    const targets = [...counts.keys()].filter((to) => counts[to] > 0);
    if (targets.length < 2) return undefined;
    const size = sum(counts);
    return {
      from,
      targets,
      outcomes: new Uint16Array(size),
      members: new Uint32Array(size),
      columns: featuresAfter(from).map((feature) => ({ feature, values: new Int32Array(size), highest: 0 })),
    };
  });
  const filled = new Uint32Array(all.length);
  forEachChoice(corpus, (state) => {
    const choices = all[state.from];
    if (!choices) return;
    const row = filled[state.from]++;
    choices.outcomes[row] = choices.targets.indexOf(state.to);
    choices.members[row] = state.member;
    for (const column of choices.columns) {
      let value = readFeature(column.feature, state);
      if (value > HIGHEST_TIMES && column.feature.kind === "times") value = HIGHEST_TIMES;
      column.values[row] = value;
      if (value > column.highest) column.highest = value;
    }
  });
  const varies = ({ values }: FeatureColumn) => values.some((value) => value !== values[0]);
  return all.flatMap((choices) => (choices ? [{ ...choices, columns: choices.columns.filter(varies) }] : []));
}

export function isCount({ type, values, codes }: AttributeFact): boolean {
  const isSmallWhole = (value: unknown) =>
    Number.isInteger(value) && Number(value) >= 0 && Number(value) <= HIGHEST_COUNT_ATTRIBUTE;
  return type === "number" && values.every(isSmallWhole) && codes.some((code) => code !== MISSING);
}

/** Features come in order of preference: of two that say the same, the first is taken. */
function featureChooser(
  corpus: Corpus,
  chain: Chain,
  { facts, pairs, turns }: SearchScope,
): (from: number) => Feature[] {
  const edge = corpus.taskNames.length;
  const [seenIn, repeatedIn] = [new Uint32Array(edge + 1), new Uint32Array(edge + 1)];
  forEachChoice(corpus, ({ from, times }) => {
    if (times[from] === 1) seenIn[from]++;
    if (times[from] === 2) repeatedIn[from]++;
  });
  const commonest = (counts: Uint32Array, most: number) =>
    corpus.taskNames
      .map((_, task) => task)
      .filter((task) => counts[task] > 0)
      .sort((a, b) => counts[b] - counts[a])
      .slice(0, most);
  const counted = commonest(seenIn, MOST_TASKS_COUNTED);
  const repeating = commonest(repeatedIn, MOST_TASKS_COMPARED);
  const counts = facts.filter(isCount);

  return (from) => {
    const plain = facts.map((fact): Feature => ({ kind: "fact", fact }));
    if (from === edge) return plain;
    const near = [...new Set([from, ...commonest(chain[from], SUCCESSORS_COMPARED)])];
    const compared = near.filter((task) => repeatedIn[task] > 0);
    return [
      ...plain,
      ...compared.flatMap((task) => counts.map((fact): Feature => ({ kind: "due", task, fact }))),
      ...[...new Set([...near, ...counted])].map((task): Feature => ({ kind: "times", task })),
      { kind: "previous" },
      ...pairs.map(({ opens, closes }): Feature => ({ kind: "behind", task: closes, other: opens })),
      ...compared.flatMap((task) =>
        repeating
          .filter((other) => other !== task)
          .map((other): Feature => ({ kind: "behind", task, other })),
      ),
      ...(turns.includes(from) ? [{ kind: "drawn", task: from } as const] : []),
    ];
  };
}
