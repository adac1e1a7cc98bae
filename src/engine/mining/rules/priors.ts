// Empirical Bayes: where a family of tests matters after many tasks, one more such rule needs little evidence. Where
// it matters after few, the same gain is more likely chance.
import { exp, ln } from "../../stats/math";
import { logMean, sum } from "../../stats/summary";
import type { FamilyEvidence, TestFamily } from "./evidence";

/** The shares of tasks after which a family might matter. */
const PREVALENCES = [0.005, 0.02, 0.05, 0.1, 0.2, 0.35, 0.5];
/** Chance alone reaches a log Bayes factor of 4 in at most one log in 55 (Markov's inequality). */
const LEAST_EVIDENCE = 4;

export type Priors = {
  /** The log odds against a test of each family, in nats. */
  penalties: Map<TestFamily, number>;
  /** Whether the data as a whole favour rules over a plain chain. */
  isWarranted: boolean;
};

export function priorsFrom(evidence: FamilyEvidence[]): Priors {
  const penalties = new Map<TestFamily, number>();
  const overall = (["previous", "history", "attribute"] as const).map((family) => {
    const factors = evidence.filter((each) => each.family === family);
    const likelihoods = PREVALENCES.map((share) =>
      sum(factors.map(({ mean }) => logMean([ln(2 * (1 - share)), ln(2 * share) + mean]))),
    );
    const share = exp(
      logMean(likelihoods.map((each, i) => each + ln(PREVALENCES[i]))) - logMean(likelihoods),
    );
    penalties.set(family, ln((1 - share) / share));
    return logMean(likelihoods);
  });
  return { penalties, isWarranted: logMean(overall) > LEAST_EVIDENCE };
}
