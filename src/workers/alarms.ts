import { scoreRulesOnLog } from "../engine/experiments/trials/rules-on-log";
import { suggestLayout } from "../engine/experiments/trials/suggest";
import { casasText, sensorsCsv } from "../engine/monitoring/event-files";
import { alarmsCsv } from "../engine/monitoring/exports";
import { feedOf } from "../engine/monitoring/feed";
import type { Watch } from "../engine/monitoring/watch";
import type { ResolvedScenario } from "../engine/simulation/scenario/resolved";
import type { Trace } from "../engine/simulation/trace/trace";

export type RunFile = "sensors.csv" | "sensors.txt" | "alarms.csv";

export const alarmMethods = {
  suggestLayout,
  scoreRulesOnLog,
  feedOf,

  writeRunFile(file: RunFile, resolved: ResolvedScenario, trace: Trace, watch: Watch): Blob {
    if (file === "alarms.csv") return new Blob([alarmsCsv(watch)]);
    return new Blob([...(file === "sensors.csv" ? sensorsCsv : casasText)(resolved, trace, watch)]);
  },
};
