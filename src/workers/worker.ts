// The only worker entry. Every worker that the page starts runs this one bundle.
import { expose } from "comlink";
import { pack } from "../diagram/pack";
import { inRows } from "../diagram/rows";
import { sampleWeek } from "../engine/analysis/days/sample-week";
import { play } from "../engine/model/play/run-counts";
import { importSweetHome } from "../engine/project/sweet-home/sites";
import { faultsBeforeARun } from "../engine/simulation/loose-ends";
import { buildExample, buildResident } from "../examples/build-example";
import { alarmMethods } from "./alarms";
import { cohortMethods } from "./cohort";
import { experimentMethods } from "./experiments";
import { fileMethods } from "./files";
import { logMethods } from "./held-log";
import { sensorLogMethods } from "./sensor-logs";
import { simulationMethods } from "./simulation";
import { storyMethods } from "./story";

const methods = {
  ...fileMethods,
  ...logMethods,
  ...simulationMethods,
  ...storyMethods,
  ...experimentMethods,
  ...alarmMethods,
  ...cohortMethods,
  ...sensorLogMethods,
  buildExample,
  buildResident,
  pack,
  inRows,
  play,
  sampleWeek,
  faultsBeforeARun,
  importSweetHome: async (file: File) => importSweetHome(new Uint8Array(await file.arrayBuffer()), file.name),
};

export type WorkerMethods = typeof methods;

expose(methods);
