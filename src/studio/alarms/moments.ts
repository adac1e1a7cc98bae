// Incidents and alarms in words, for lists that open the stage.
import { type Alarm, reasonFor } from "../../engine/analysis/alarms/monitor";
import type { Outcome, Score, Verdict } from "../../engine/analysis/alarms/score";
import { INCIDENT_TRAITS } from "../../engine/simulation/incidents/incident";
import { formatDuration } from "../../engine/text";

export type Moment = {
  atMs: number;
  tone: "good" | "bad" | "warning" | "plain";
  title: string;
  detail: string;
};

export function outcomeMoment({ kind, where, fromMs, result, delayMs }: Outcome): Moment {
  const unnoticed = result === "missed" ? "Missed" : "Not noticed before the run ended";
  return {
    atMs: fromMs,
    tone: result === "caught" ? "good" : result === "missed" ? "bad" : "plain",
    title: [INCIDENT_TRAITS[kind].label, where].filter(Boolean).join(", "),
    detail: delayMs === undefined ? unnoticed : `Caught after ${formatDuration(delayMs)}`,
  };
}

export function alarmMoment(alarm: Alarm, verdict: Verdict): Moment {
  const title = { caught: "Alarm", related: "Further alarm", false: "False alarm" }[verdict];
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
