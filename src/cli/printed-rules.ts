// The scores of alarm rules, as the commands print them.

import type { RuleScores, SetScore } from "../engine/experiments/trials/rule-scores";
import type { KindCatches } from "../engine/experiments/trials/tally";
import type { DescribedRule } from "../engine/monitoring/described-rules";

export function printedCatches({
  kind,
  incidents,
  caught,
  found,
  delayMs,
  caughtAfterMs,
}: KindCatches): object {
  return {
    kind,
    incidents,
    caught,
    foundBySomeone: found,
    caughtAfterMs: caughtAfterMs?.median,
    medianDelayMs: delayMs?.median,
  };
}

function printedScore({ catches, falseAWeek }: SetScore): object {
  return { catches: catches.map(printedCatches), falseAlarmsAWeek: falseAWeek };
}

export function printedRules(rules: DescribedRule[], scores: RuleScores | undefined): object | undefined {
  return (
    scores && {
      together: printedScore(scores.together),
      each: rules.map(({ id, sentence, isFor, needs }, index) => {
        const { catches, falseAWeek, lost } = scores.rules[index];
        const own = catches.filter(({ kind }) => isFor.includes(kind));
        return {
          kind: id,
          sentence,
          needs,
          ...printedScore({ catches: own, falseAWeek }),
          lostWithoutIt: lost,
        };
      }),
    }
  );
}
