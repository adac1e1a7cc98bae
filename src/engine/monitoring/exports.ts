// Alarms as files, with the truth beside them.

import { isoLocal } from "../log/format-time";
import { INCIDENT_TRAITS } from "../simulation/scenario/incident";
import { csvLine } from "./csv-line";
import { type Alarm, reasonFor } from "./monitor";
import type { Score } from "./score";
import type { Watch } from "./watch";

/** One row an alarm. One that caught an incident names it, with the delay. */
export function alarmsCsv({ alarms, verdicts, outcomes }: Score & { alarms: Alarm[] }): string {
  const rows = alarms.map((alarm, index) => {
    const { atMs, kind = "" } = alarm;
    const caught =
      verdicts[index] === "caught"
        ? outcomes.find(({ fromMs, delayMs }) => atMs - fromMs === delayMs)
        : undefined;
    const incident = caught
      ? [INCIDENT_TRAITS[caught.kind].label, isoLocal(caught.fromMs), String((atMs - caught.fromMs) / 1000)]
      : ["", "", ""];
    return csvLine([isoLocal(atMs), kind, reasonFor(alarm), verdicts[index], ...incident]);
  });
  return `${["time,kind,reason,verdict,incident,incident_start,delay_seconds", ...rows].join("\n")}\n`;
}

/** For `summary.json`. */
export function summariseWatch({ sensors, firings, alarms, verdicts, outcomes, anomalies }: Watch): object {
  return {
    sensors: sensors.map(({ name, kind }, index) => ({ name, kind, firings: firings[index].onMs.length })),
    alarms: alarms.length,
    falseAlarms: verdicts.filter((verdict) => verdict === "false").length,
    incidents: outcomes.map(({ kind, where, fromMs, toMs, result, delayMs, lateMs }) => ({
      kind,
      where,
      start: isoLocal(fromMs),
      end: isoLocal(toMs),
      result,
      delayMs,
      lateMs,
    })),
    anomalousStates: anomalies.map(({ room, enteredMs, fromMs, toMs }) => ({
      room,
      entered: isoLocal(enteredMs),
      start: isoLocal(fromMs),
      end: isoLocal(toMs),
    })),
  };
}
