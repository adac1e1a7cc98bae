import { runBench } from "../engine/analysis/alarms/bench";
import { alarmsCsv, casasText, sensorsCsv } from "../engine/analysis/alarms/exports";
import { feedOf } from "../engine/analysis/alarms/feed";
import { compareWithLog } from "../engine/analysis/alarms/reality";
import { type DateOrder, readSensorLog, type SensorLog } from "../engine/analysis/alarms/sensor-log";
import { suggestLayout } from "../engine/analysis/alarms/suggest";
import type { Watch } from "../engine/analysis/alarms/watch";
import { checkSize } from "../engine/log/limits";
import { readTable } from "../engine/log/table/read-table";
import type { Production } from "../engine/simulation/run";
import type { Trace } from "../engine/simulation/trace";

export type RunFile = "sensors.csv" | "sensors.txt" | "alarms.csv";

export const alarmMethods = {
  runBench,
  suggestLayout,
  compareWithLog,
  feedOf,

  async readSensorLog(file: File, order?: DateOrder): Promise<SensorLog> {
    checkSize(file.name, file.size);
    const bytes = new Uint8Array(await file.arrayBuffer());
    return readSensorLog(await readTable([{ name: file.name, bytes }]), order);
  },

  writeRunFile(file: RunFile, production: Production, trace: Trace, watch: Watch): Blob {
    if (file === "alarms.csv") return new Blob([alarmsCsv(watch)]);
    return new Blob([...(file === "sensors.csv" ? sensorsCsv : casasText)(production, trace, watch)]);
  },
};
