// What a layout is worth, as one number: incidents with help early, less false alarms.

import { foundMs, type Outcome } from "../../monitoring/score";
import { INCIDENT_TRAITS } from "../../simulation/scenario/incident";
import { estimateOf, variance } from "../../stats/intervals";
import { average } from "../../stats/summary";
import { TRIAL_WEEKS } from "./trials";

/** Each weekly false alarm beyond those allowed costs as much as missing this share of the incidents. */
const COST_OF_EXCESS = 0.25;
/** Even an allowed one costs a little, so that the quieter of two equals wins. */
const COST_OF_ANY = 0.005;

export type Result = { outcomes: Outcome[]; falseAlarms: number };

export type Worth = { credit: number; falseAWeek: number };

/** Run by run, at 95%. */
const changeIn = (of: keyof Worth, is: Worth[], was: Worth[]) =>
  estimateOf(is.map((worth, run) => worth[of] - was[run][of]));

export function isClearlyQuieter(is: Worth[], was: Worth[]): boolean {
  return changeIn("falseAWeek", is, was).high < 0;
}

export function isClearlyBetter(is: Worth[], was: Worth[]): boolean {
  return changeIn("credit", is, was).low > 0 || isClearlyQuieter(is, was);
}

/** Help at once is worth 1, and at the last moment a half. A fall that is noticed too late is worth a quarter at most. */
function creditFor(outcome: Outcome, fallDeadlineMs: number): number {
  const { kind, result, delayMs, lateMs } = outcome;
  const { lastsMs } = INCIDENT_TRAITS[kind];
  const helpMs = result === "found" ? foundMs(outcome) : delayMs;
  if (helpMs !== undefined) return 1 - helpMs / (2 * (kind === "fall" ? fallDeadlineMs : lastsMs));
  return lateMs === undefined ? 0 : (1 - lateMs / lastsMs) / 4;
}

export function worthOfRun({ outcomes, falseAlarms }: Result, fallDeadlineMs: number): Worth {
  return {
    credit: average(outcomes.map((outcome) => creditFor(outcome, fallDeadlineMs))) || 0,
    falseAWeek: falseAlarms / TRIAL_WEEKS,
  };
}

const creditOf = (runs: Worth[]) => average(runs.map(({ credit }) => credit));

/** The best of many layouts has had luck, so in choosing its rate of false alarms is taken so many `errors` higher. */
export function worthOfRuns(runs: Worth[], allowedAWeek: number, errors = 1): number {
  const rates = runs.map(({ falseAWeek }) => falseAWeek);
  const aWeek = average(rates);
  const doubt = runs.length > 1 ? errors * Math.sqrt(variance(rates) / runs.length) : 0;
  const excess = Math.max(0, aWeek + doubt - allowedAWeek);
  return creditOf(runs) - COST_OF_EXCESS * excess - COST_OF_ANY * aWeek;
}

/** In help alone, or with false alarms counted, whichever is more. */
export function gainOf(is: Worth[], was: Worth[], allowedAWeek: number): number {
  const [now, before] = [is, was].map((runs) => worthOfRuns(runs, allowedAWeek, 0));
  return Math.max(creditOf(is) - creditOf(was), now - before);
}
