import { Command, InvalidArgumentError, Option } from "commander";
import type { Inspected } from "../engine/log/findings/finding";
import { aliasedLog } from "../engine/log/people/aliased-log";
import { describingColumns } from "../engine/log/people/recognise";
import { recogniseSensorLog } from "../engine/log/sensors/recognise";
import type { People } from "../engine/log/spec";
import { judgeAttributes } from "../engine/mining/attributes/concerns";
import { mine } from "../engine/mining/mine";
import { looksLikeDiary } from "../engine/mining/routine/diary";
import { inTurn } from "../engine/model/edit/editing";
import { switchAllHabits } from "../engine/model/edit/habits";
import { confirmPair } from "../engine/model/edit/pairs";
import { DEFAULT_SETTINGS, LONGEST_CYCLE, METHODS, type MiningSettings } from "../engine/model/mining-record";
import { emptyProject, type Project } from "../engine/project/document/project";
import { withRecipes } from "../engine/project/document/recipe";
import { withModel } from "../engine/project/edit/with-model";
import { unmarkedPeople } from "../engine/project/people/mark-people";
import { nameAfterFiles } from "../engine/project/people/shared-files";
import { writeProjectFile } from "../engine/project/project-file";
import { Refusal } from "../engine/refusal";
import { counted, listed, quoted } from "../engine/text";
import { wholeNumber } from "./arguments";
import { type LogOptions, withLogOptions } from "./log-options";
import { type RoutineOptions, withRoutines } from "./mine-routines";
import { writeFiles } from "./output";
import { sayCarried } from "./project-files";
import { readLogFiles } from "./read-files";
import { holdsOption, type SensorOptions, withSensorOptions } from "./sensor-options";

type Options = LogOptions &
  SensorOptions &
  RoutineOptions &
  Pick<MiningSettings, "method" | "maxCycle"> & {
    output: string;
    prune?: number;
    detail?: number;
    ignore?: string[];
    use?: string[];
    personal?: string[];
    notPersonal?: string[];
    confirmPairs?: boolean;
    habits: boolean;
    routine?: boolean;
  };

function percentage(text: string): number {
  const value = Number(text.replace(/%$/, ""));
  if (text.trim() !== "" && value >= 0 && value <= 50) return value / 100;
  throw new InvalidArgumentError("Give a percentage from 0 to 50.");
}

const names = (list: string, earlier: string[] = []): string[] => [...earlier, list];

/** An attribute's own name may hold a comma. */
function chosenFrom(known: string[], lists: string[] = []): string[] {
  return lists
    .flatMap((list) => (known.includes(list) ? list : list.split(",")))
    .map((given) => {
      const name = known.find((each) => each === given.trim());
      if (name) return name;
      throw new Refusal(
        `There is no attribute “${given}”. ${known.length > 0 ? `There are ${listed(known)}.` : "The file has none."}`,
      );
    });
}

function peopleIn({ files }: Inspected, { personal, notPersonal }: Options): People[] {
  const columns = describingColumns(files);
  const marked = chosenFrom(columns, personal);
  const cleared = chosenFrom(columns, notPersonal).filter((column) => !marked.includes(column));
  const people = [...new Set([...marked, ...cleared])].map((column) => ({
    column,
    identifies: marked.includes(column),
  }));
  const recognised = unmarkedPeople(files, people);
  if (recognised.length > 0) {
    const names = quoted(recognised.map(({ column }) => column));
    console.error(`${names} may identify people, so aliases stand in. If that is wrong, add --not-personal.`);
  }
  return [...people, ...recognised];
}

export const mineCommand = withLogOptions(
  withSensorOptions(new Command("mine"))
    .description("mine a model from observations into a project file")
    .argument("<files...>")
    .requiredOption("-o, --output <project>", "the project file to write")
    .addOption(new Option("--method <name>", "how to mine").choices(METHODS).default(DEFAULT_SETTINGS.method))
    .option(
      "--max-cycle <tasks>",
      "the most tasks in one cycle",
      wholeNumber(1, LONGEST_CYCLE),
      DEFAULT_SETTINGS.maxCycle,
    )
    .option("--prune <percent>", "remove transitions with a smaller probability", percentage)
    .option(
      "--detail <rules>",
      "how many rules to keep, in place of the number that the data support",
      wholeNumber(0),
    )
    .option("--ignore <attributes>", "attributes, with commas between, that rules must not read", names)
    .option("--use <attributes>", "attributes that rules may read although they look unfit", names)
    .option("--personal <columns>", "columns that identify people, besides those that are recognised", names)
    .option("--not-personal <columns>", "columns that identify nobody, although they seem to", names)
    .option("--routine", "fit a daily routine to a diary or a sensor log, with a house to live it in")
    .addOption(holdsOption())
    .option("--no-calibrate", "leave the settings of a logged home's sensors as they are assumed")
    .option("--person <column>", "the column that says whom a row of a diary is of")
    .option("--together", "fit one routine to all the people of a diary")
    .option("--no-habits", "switch every habit off, which leaves the plain SCMDP")
    .option("--confirm-pairs", "confirm every pair of tasks that is found"),
).action(async (paths: string[], options: Options) => {
  const inspected = await readLogFiles(paths, { ...options, infers: options.routine });
  const spec = { ...inspected.spec, people: peopleIn(inspected, options) };
  const log = aliasedLog(inspected, spec.people);
  const known = log.attributes.map(({ name }) => name);
  const { method, maxCycle, detail, prune = DEFAULT_SETTINGS.pruneBelow } = options;
  const attributes = [
    ...chosenFrom(known, options.ignore).map((name) => ({ name, use: false })),
    ...chosenFrom(known, options.use).map((name) => ({ name, use: true })),
  ];
  const settings = {
    method,
    maxCycle,
    pruneBelow: prune,
    attributes,
    ...(detail !== undefined && { detail }),
  };
  const empty = { ...emptyProject(nameAfterFiles(spec)), logs: [spec] };
  async function save(built: Project): Promise<void> {
    const project = withRecipes(built);
    await writeFiles({ [options.output]: writeProjectFile(project) });
    sayCarried("The project", project);
  }
  if (options.routine) return save(withRoutines(empty, log, settings, inspected.sensed, options));
  let model = mine(log, settings);
  const [{ id, pairs }] = model.procedures;
  if (options.confirmPairs) model = inTurn(...pairs.map(confirmPair))(model, id);
  if (!options.habits) model = switchAllHabits(false)(model, id);
  for (const { name, use, reason } of judgeAttributes(log, attributes)) {
    if (use && reason && model.inputs.some((input) => input.name === name))
      console.error(`Rules read “${name}”. ${reason}`);
  }
  await save(withModel(empty, model));
  if (!inspected.sensed && recogniseSensorLog(inspected.files.map(({ table }) => table)))
    console.error("This looks like a sensor log. Add --routine to infer a daily routine from it.");
  else if (looksLikeDiary(log))
    console.error("This looks like a diary of daily life. Add --routine to fit a daily routine to it.");
  const points = model.procedures[0].nodes.filter((node) => node.kind === "decision");
  console.error(
    `Mined ${counted(model.tasks.length, "task")} and ${counted(points.length, "decision point")} from ${counted(log.observationNames.length, "observation")}.`,
  );
});
