// Incidents and alarms in words, for lists that open the stage.
import { type Alarm, reasonFor } from "../../../engine/monitoring/monitor";
import type { Outcome, Score, Verdict } from "../../../engine/monitoring/score";
import { INCIDENT_TRAITS } from "../../../engine/simulation/scenario/incident";
import { formatDuration } from "../../../engine/text";

export type Moment = {
  atMs: number;
  tone: "good" | "bad" | "warning" | "plain";
  title: string;
  detail: string;
};

export function outcomeMoment(outcome: Outcome): Moment {
  const { kind, where, fromMs, result, delayMs = 0, lateMs, isFlatBattery } = outcome;
  return {
    atMs: fromMs,
    tone: result === "caught" ? "good" : result === "missed" ? "bad" : "plain",
    title: [isFlatBattery ? "Flat battery" : INCIDENT_TRAITS[kind].label, where].filter(Boolean).join(", "),
    detail: {
      caught: `Caught after ${formatDuration(delayMs)}`,
      missed: lateMs === undefined ? "Missed" : `Missed: noticed only after ${formatDuration(lateMs)}`,
      unfinished: "Not noticed before the run ended",
    }[result],
  };
}

export function alarmMoment(alarm: Alarm, verdict: Verdict): Moment {
  const title = { caught: "Alarm", related: "Related alarm", false: "False alarm" }[verdict];
  return {
    atMs: alarm.atMs,
    tone: verdict === "false" ? "warning" : "plain",
    title,
    detail: reasonFor(alarm),
  };
}

export function momentsOf({ outcomes, alarms, verdicts }: Score & { alarms: Alarm[] }): Moment[] {
  return [
    ...outcomes.map(outcomeMoment),
    ...alarms.map((alarm, index) => alarmMoment(alarm, verdicts[index])),
  ].sort((a, b) => a.atMs - b.atMs);
}
