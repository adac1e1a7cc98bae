// The refined method's search, which is done once however much of its result a model keeps.
import { sum } from "../stats/summary";
import { coarse } from "./attributes/coarse";
import type { AttributeFact } from "./attributes/facts";
import { chainOf } from "./corpus/chain";
import { type Corpus, thinned } from "./corpus/corpus";
import { type FoundPair, findPairs } from "./corpus/pairs";
import { findCycles } from "./cycles";
import { type FoundCycle, findLoops } from "./loops";
import { isCount, type SearchScope, widthOf } from "./rules/choices";
import { type Growth, growSplits } from "./rules/splits";

const MOST_STEPS_SEARCHED = 50_000;
const MOST_CELLS_SEARCHED = 10_000_000;
/** A cycle of several tasks is shown, rule or no rule, if this share of observations go round it again. */
const LEAST_REPEATING = 0.1;
const MOST_PLAIN_CYCLES = 6;

/** A cycle, and the task after which it turns: its last, or the one that all its passes return to. */
export type TurningCycle = FoundCycle & { turn: number; isAnchored: boolean; standsAlone: boolean };

export type RuleSearch = Growth & {
  cycles: TurningCycle[];
  pairs: FoundPair[];
  scope: SearchScope;
  /** The tasks after which a cycle that stands alone turns. */
  reserved: number[];
  searched: Corpus;
};

export function searchRules(corpus: Corpus, facts: AttributeFact[], maxCycle: number): RuleSearch {
  const sample = thinned(corpus, MOST_STEPS_SEARCHED);
  const repeating = ({ passes }: FoundCycle) =>
    sum([...passes].map(([made, count]) => (made > 1 ? count : 0)));
  const plainTurns = new Set<number>();
  const cycles = findLoops(corpus, findCycles(sample, maxCycle))
    .flatMap(({ cycles: found, anchor }) =>
      found.map((cycle) => ({ ...cycle, turn: anchor ?? cycle.last, isAnchored: anchor !== undefined })),
    )
    .sort((a, b) => repeating(b) - repeating(a))
    .map((cycle): TurningCycle => {
      const isCommon = cycle.tasks.length > 1 && repeating(cycle) >= LEAST_REPEATING * corpus.members.length;
      if (isCommon && plainTurns.size < MOST_PLAIN_CYCLES) plainTurns.add(cycle.turn);
      return { ...cycle, standsAlone: plainTurns.has(cycle.turn) };
    });

  const pairs = findPairs(sample, chainOf(sample)).filter(({ opens, closes }) =>
    cycles.every(({ tasks }) => !tasks.includes(opens) || !tasks.includes(closes)),
  );
  const scope = {
    facts: facts.map((fact) => (isCount(fact) ? fact : coarse(fact))),
    pairs,
    turns: cycles.map(({ turn }) => turn),
  };
  const searched = thinned(sample, MOST_CELLS_SEARCHED / widthOf(corpus.taskNames.length, scope));
  const reserved = [...plainTurns];
  return { ...growSplits(searched, scope, reserved), cycles, pairs, scope, reserved, searched };
}
