// How a home's monitor is set.

import { dequal } from "dequal";
import { z } from "zod";
import { HOUR_MS } from "../../calendar";
import { type AlarmRule, alarmRulesSchema, DEFAULT_RULES } from "./alarm-rule";

export const LEARNING_DAYS = { least: 7, most: 365 };

export const monitorSchema = z.object({
  /** A higher one raises alarms sooner, and more of them falsely. It moves only limits that are learnt. */
  sensitivity: z.int().min(1).max(9),
  /** A fall that is noticed later than this counts as missed. Left out, an hour. */
  fallDeadlineMs: z.int().positive().optional(),
  /** How many ordinary days it has watched before the run starts. */
  learningDays: z.int().min(LEARNING_DAYS.least).max(LEARNING_DAYS.most),
  /** Left out, the default rules. */
  rules: alarmRulesSchema.optional(),
});

export type SavedMonitor = z.infer<typeof monitorSchema>;

export type Monitor = Required<Omit<SavedMonitor, "rules">> & {
  /** Those that are switched off among them. */
  rules: readonly AlarmRule[];
  /** It has been told that others live in the home or come to it, though never who is where. */
  isShared: boolean;
};

type Monitored = { monitor?: SavedMonitor; cast?: readonly unknown[] };

export function monitorOf({ monitor, cast = [] }: Monitored): Monitor {
  const {
    sensitivity = 5,
    learningDays = 28,
    fallDeadlineMs = HOUR_MS,
    rules = DEFAULT_RULES,
  } = monitor ?? {};
  return { sensitivity, learningDays, fallDeadlineMs, rules, isShared: cast.length > 1 };
}

/** The scenario's monitor with a change, as it is saved. */
export function changedMonitor(scenario: Monitored, change: Partial<Monitor> = {}): SavedMonitor {
  const { rules, isShared: _, ...settings } = { ...monitorOf(scenario), ...change };
  return dequal(rules, DEFAULT_RULES) ? settings : { ...settings, rules: [...rules] };
}

export function rulesInUse({ rules }: Pick<Monitor, "rules">): AlarmRule[] {
  return rules.filter(({ isOff }) => !isOff);
}
