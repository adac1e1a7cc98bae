// A real sensor log beside a simulated home.
import { checkSize } from "../engine/log/limits";
import { type DateOrder, readSensorLog, type SensorLog } from "../engine/log/sensors/sensor-log";
import { readTable } from "../engine/log/table/read-table";
import { calibrate } from "../engine/monitoring/calibrate";
import { compareWithLog } from "../engine/monitoring/reality";

export const sensorLogMethods = {
  compareWithLog,
  calibrate,

  async readSensorLog(file: File, order?: DateOrder): Promise<SensorLog> {
    checkSize(file.name, file.size);
    const bytes = new Uint8Array(await file.arrayBuffer());
    return readSensorLog(await readTable({ name: file.name, bytes }), order);
  },
};
