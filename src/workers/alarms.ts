import { suggestLayout } from "../engine/experiments/trials/suggest";
import { checkSize } from "../engine/log/limits";
import { readTable } from "../engine/log/table/read-table";
import { casasText, sensorsCsv } from "../engine/monitoring/event-files";
import { alarmsCsv } from "../engine/monitoring/exports";
import { feedOf } from "../engine/monitoring/feed";
import { compareWithLog } from "../engine/monitoring/reality";
import { type DateOrder, readSensorLog, type SensorLog } from "../engine/monitoring/sensor-log";
import type { Watch } from "../engine/monitoring/watch";
import type { ResolvedScenario } from "../engine/simulation/scenario/resolved";
import type { Trace } from "../engine/simulation/trace/trace";

export type RunFile = "sensors.csv" | "sensors.txt" | "alarms.csv";

export const alarmMethods = {
  suggestLayout,
  compareWithLog,
  feedOf,

  async readSensorLog(file: File, order?: DateOrder): Promise<SensorLog> {
    checkSize(file.name, file.size);
    const bytes = new Uint8Array(await file.arrayBuffer());
    return readSensorLog(await readTable({ name: file.name, bytes }), order);
  },

  writeRunFile(file: RunFile, resolved: ResolvedScenario, trace: Trace, watch: Watch): Blob {
    if (file === "alarms.csv") return new Blob([alarmsCsv(watch)]);
    return new Blob([...(file === "sensors.csv" ? sensorsCsv : casasText)(resolved, trace, watch)]);
  },
};
