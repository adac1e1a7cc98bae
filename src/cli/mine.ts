import { Command, InvalidArgumentError, Option } from "commander";
import type { Log } from "../engine/log/log";
import { withoutExtension } from "../engine/log/table/file-names";
import { judgeAttributes } from "../engine/mining/attributes/concerns";
import { mine } from "../engine/mining/mine";
import { looksLikeDiary } from "../engine/mining/routine/diary";
import { inTurn } from "../engine/model/edit/editing";
import { confirmPair } from "../engine/model/edit/pairs";
import { DEFAULT_SETTINGS, LONGEST_CYCLE, METHODS, type MiningSettings } from "../engine/model/mining-record";
import { emptyProject } from "../engine/project/project";
import { withModel } from "../engine/project/with-model";
import { Refusal } from "../engine/refusal";
import { counted, listed } from "../engine/text";
import { wholeNumber } from "./arguments";
import { type LogOptions, readLogFiles, withLogOptions } from "./log-options";
import { saveProject } from "./project-files";

type Options = LogOptions &
  Pick<MiningSettings, "method" | "maxCycle"> & {
    output: string;
    prune?: number;
    detail?: number;
    ignore?: string[];
    use?: string[];
    confirmPairs?: boolean;
    routine?: boolean;
  };

function percentage(text: string): number {
  const value = Number(text.replace(/%$/, ""));
  if (text.trim() !== "" && value >= 0 && value <= 50) return value / 100;
  throw new InvalidArgumentError("Give a percentage from 0 to 50.");
}

const names = (list: string, earlier: string[] = []): string[] => [...earlier, list];

/** An attribute's own name may hold a comma. */
function attributesIn(log: Log, lists: string[] = []): string[] {
  const known = log.attributes.map(({ name }) => name);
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

export const mineCommand = withLogOptions(
  new Command("mine")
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
    .option("--routine", "fit a daily routine to a diary, with a house to live it in")
    .option("--confirm-pairs", "confirm every pair of tasks that is found"),
).action(async (paths: string[], options: Options) => {
  const { log, spec } = await readLogFiles(paths, options);
  const { method, maxCycle, detail, prune = DEFAULT_SETTINGS.pruneBelow } = options;
  const attributes = [
    ...attributesIn(log, options.ignore).map((name) => ({ name, use: false })),
    ...attributesIn(log, options.use).map((name) => ({ name, use: true })),
  ];
  let model = mine(log, {
    method,
    maxCycle,
    pruneBelow: prune,
    attributes,
    ...(detail !== undefined && { detail }),
    ...(options.routine && { routine: { kinds: [] } }),
  });
  const [{ id, pairs }] = model.procedures;
  if (options.confirmPairs) model = inTurn(...pairs.map(confirmPair))(model, id);
  for (const { name, use, reason } of judgeAttributes(log, attributes)) {
    if (use && reason && model.inputs.some((input) => input.name === name))
      console.error(`Rules read “${name}”. ${reason}`);
  }
  const project = { ...emptyProject(withoutExtension(spec.files[0].name)), logs: [spec] };
  await saveProject(options.output, withModel(project, model));
  if (model.routine) {
    console.error(`Fitted a routine of ${counted(model.routine.behaviours.length, "behaviour")}.`);
    return;
  }
  if (looksLikeDiary(log))
    console.error("This looks like a diary of daily life. Add --routine to fit a daily routine to it.");
  const points = model.procedures[0].nodes.filter((node) => node.kind === "decision");
  console.error(
    `Mined ${counted(model.tasks.length, "task")} and ${counted(points.length, "decision point")} from ${counted(log.observationNames.length, "observation")}.`,
  );
});
