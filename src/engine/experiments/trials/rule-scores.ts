// What each alarm rule does by itself, and what the rest would lose without it.

import { MINUTE_MS } from "../../calendar";
import type { Outcome } from "../../monitoring/score";
import type { IncidentKind } from "../../simulation/scenario/incident";
import { type Estimate, weeklyRate } from "../../stats/intervals";
import { catchesByKind, type KindCatches, missedOf, outcomesIn, type ReadAt, type Tally } from "./tally";
import { TRIAL_WEEKS } from "./trials";

/** `catches` has each kind of incident that was tried. */
export type SetScore = { catches: KindCatches[]; falseAWeek: Estimate };

export type RuleScore = SetScore & {
  id: string;
  /** The kinds of which some were out of its reach, and are left out of its `catches`. */
  narrowed: IncidentKind[];
  /** Without it: how many more would be missed, and how much later the median would be noticed. */
  lost: { kind: IncidentKind; missed: number; laterMs: number }[];
};

export type RuleScores = { together: SetScore; rules: RuleScore[] };

/** Undefined for tallies that were saved without their rules. `weeks` is how long each one's ordinary days lasted. */
export function ruleScoresOf(tallies: Tally[], at: ReadAt, weeks = TRIAL_WEEKS): RuleScores | undefined {
  const ids = tallies[0].rules?.map(({ id }) => id);
  if (!ids) return undefined;
  function falseAlarmsOf(rules: string[]): Estimate {
    const counts = tallies.map(({ rules: all = [] }) =>
      all.reduce(
        (n, { id, readings }) => n + (rules.includes(id) ? readings[at.sensitivity - 1].falseAlarms : 0),
        0,
      ),
    );
    return weeklyRate(counts, weeks);
  }
  function scoreOf(rules: string[]): SetScore {
    const outcomes: Outcome[] = tallies.flatMap((tally) => outcomesIn(tally, { ...at, rules }));
    return { catches: catchesByKind(outcomes), falseAWeek: falseAlarmsOf(rules) };
  }
  const together = scoreOf(ids);
  const rules = ids.map((id) => {
    const lost = scoreOf(ids.filter((other) => other !== id)).catches.flatMap((fewer, index) => {
      const all = together.catches[index];
      // Those that someone then finds first are not missed.
      const missed = missedOf(fewer) - missedOf(all);
      const laterMs = fewer.delayMs && all.delayMs ? fewer.delayMs.median - all.delayMs.median : 0;
      return missed > 0 || laterMs >= MINUTE_MS ? { kind: fewer.kind, missed, laterMs } : [];
    });
    const tried = tallies.flatMap((tally) => {
      const outOfReach = new Set(tally.rules?.find((rule) => rule.id === id)?.outOfReach);
      const outcomes = outcomesIn(tally, { ...at, rules: [id] });
      return outcomes.map((outcome, index) => ({ outcome, isInReach: !outOfReach.has(index) }));
    });
    return {
      id,
      catches: catchesByKind(tried.flatMap(({ outcome, isInReach }) => (isInReach ? outcome : []))),
      narrowed: [...new Set(tried.flatMap(({ outcome, isInReach }) => (isInReach ? [] : outcome.kind)))],
      falseAWeek: falseAlarmsOf([id]),
      lost,
    };
  });
  return { together, rules };
}
