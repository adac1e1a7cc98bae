// Incidents and alarms in words, for lists that open the stage.
import { reasonFor } from "../../../engine/monitoring/alarm-text";
import type { Alarm } from "../../../engine/monitoring/monitor";
import type { Outcome, Score, Verdict } from "../../../engine/monitoring/score";
import { INCIDENT_TRAITS } from "../../../engine/simulation/scenario/incident";
import { formatDuration } from "../../../engine/text";

export type Moment = {
  atMs: number;
  tone: "good" | "found" | "bad" | "warning" | "plain";
  title: string;
  detail: string;
};

const SORTS = { still: "", stirs: "stirring", crawls: "crawling away" };

export function outcomeMoment(outcome: Outcome): Moment {
  const {
    kind,
    where,
    fromMs,
    result,
    delayMs = 0,
    lateMs,
    isFlatBattery,
    found,
    afterFall,
    goesOut,
  } = outcome;
  const finding = found && `${found.by} after ${formatDuration(found.atMs - fromMs)}`;
  const lateness =
    lateMs === undefined
      ? finding && `found only by ${finding}`
      : `noticed only after ${formatDuration(lateMs)}`;
  return {
    atMs: fromMs,
    tone: ({ caught: "good", found: "found", missed: "bad", unfinished: "plain" } as const)[result],
    title: [
      isFlatBattery ? "Flat battery" : INCIDENT_TRAITS[kind].label,
      where,
      afterFall && SORTS[afterFall],
      goesOut && "out of doors",
    ]
      .filter(Boolean)
      .join(", "),
    detail: {
      caught: `Caught after ${formatDuration(delayMs)}`,
      found: `Found by ${finding}, before any alarm`,
      missed: lateness ? `Missed: ${lateness}` : "Missed",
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
