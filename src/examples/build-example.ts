import { cleanTable } from "../engine/log/clean-table";
import { fileHash } from "../engine/log/file-hash";
import type { Log } from "../engine/log/log";
import type { LogSpec, Mapping } from "../engine/log/spec";
import { mine } from "../engine/mining/mine";
import { DEFAULT_SETTINGS, type MiningSettings } from "../engine/model/mining-record";
import { emptyProject, type Project } from "../engine/project/document/project";
import { withRecipes } from "../engine/project/document/recipe";
import { withModel } from "../engine/project/edit/with-model";
import type { Setting } from "../engine/simulation/default-scenario";
import { captureTheFlagLog } from "./capture-the-flag";
import { EXAMPLES, type ExampleName, type ResidentName } from "./catalogue";
import { fetchLog } from "./fetch";
import { withDogAndBall } from "./fetch-world";
import { trainingLog, withTrainingStudy } from "./hand-hygiene-training";
import { homeAloneDiary, homeAloneProject } from "./home-alone";
import { kitchenProject } from "./kitchen";
import { medicationRoundLog } from "./medication-round";
import { wardShiftProject } from "./ward-shift";

/** `table` is the CSV that the project was mined from, if there is one. */
export type BuiltExample = { project: Project; table?: { name: string; hash: string; text: string } };

const CLEAN_MAPPING: Mapping = {
  layout: "steps",
  task: ["task"],
  observation: { columns: ["observation"] },
  start: "start",
  end: "end",
};

const BUILDERS: Record<ExampleName, (name: ExampleName) => Promise<BuiltExample>> = {
  "medication-round": (name) => minedFrom(name, medicationRoundLog(), "refined", "ward"),
  "ward-shift": (name) => {
    const log = medicationRoundLog();
    return withLog(name, log, wardShiftProject(log));
  },
  training: async (name) => {
    const log = trainingLog();
    const { project, table } = await minedFrom(name, log, "refined", "ward");
    return { project: withTrainingStudy(project, log), table };
  },
  fetch: async (name) => {
    const { project, table } = await minedFrom(name, fetchLog(), "magic", "garden");
    return { project: withDogAndBall(project), table };
  },
  "home-alone": async (name) => {
    const project = homeAloneProject();
    return withLog(name, homeAloneDiary(project), project);
  },
  kitchen: async () => ({ project: kitchenProject() }),
  "capture-the-flag": (name) => minedFrom(name, captureTheFlagLog(), "magic", "arena"),
};

export async function buildExample(name: ExampleName): Promise<BuiltExample> {
  const { project, table } = await BUILDERS[name](name);
  const title = EXAMPLES.find((example) => example.name === name)?.title ?? name;
  return { project: { ...project, name: title, synthetic: true }, table };
}

export function buildResident(name: ResidentName): Project {
  return homeAloneProject(name);
}

function minedFrom(name: string, log: Log, method: MiningSettings["method"], setting: Setting) {
  const model = mine(log, { ...DEFAULT_SETTINGS, method });
  return withLog(name, log, withModel(emptyProject(name), model, setting));
}

async function withLog(name: string, log: Log, project: Project): Promise<BuiltExample> {
  const text = cleanTable(log);
  const file = { name: `${name}-synthetic.csv`, hash: fileHash(new TextEncoder().encode(text).buffer) };
  const spec: LogSpec = {
    id: "log",
    files: [{ ...file, format: {}, mapping: CLEAN_MAPPING }],
    cleaning: [],
  };
  return { project: withRecipes({ ...project, logs: [spec] }), table: { ...file, text } };
}
