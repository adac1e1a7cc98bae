import { Command, InvalidArgumentError, Option } from "commander";
import { withoutExtension } from "../engine/log/table/file-names";
import { mine } from "../engine/mining/mine";
import { DEFAULT_SETTINGS, LONGEST_CYCLE, METHODS, type MiningSettings } from "../engine/model/mining-record";
import { emptyProject } from "../engine/project/project";
import { withModel } from "../engine/project/with-model";
import { counted } from "../engine/text";
import { wholeNumber } from "./arguments";
import { type LogOptions, readLogFiles, withLogOptions } from "./log-options";
import { saveProject } from "./project-files";

type Options = LogOptions & Pick<MiningSettings, "method" | "maxCycle"> & { output: string; prune?: number };

function percentage(text: string): number {
  const value = Number(text.replace(/%$/, ""));
  if (text.trim() !== "" && value >= 0 && value <= 50) return value / 100;
  throw new InvalidArgumentError("Give a percentage from 0 to 50.");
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
    .option("--prune <percent>", "remove transitions with a smaller probability", percentage),
).action(async (paths: string[], options: Options) => {
  const { log, spec } = await readLogFiles(paths, options);
  const { method, maxCycle, prune = DEFAULT_SETTINGS.pruneBelow } = options;
  const model = mine(log, { ...DEFAULT_SETTINGS, method, maxCycle, pruneBelow: prune });
  const project = { ...emptyProject(withoutExtension(spec.files[0].name)), logs: [spec] };
  await saveProject(options.output, withModel(project, model));
  const points = model.procedures[0].nodes.filter((node) => node.kind === "decision");
  console.error(
    `Mined ${counted(model.tasks.length, "task")} and ${counted(points.length, "decision point")} from ${counted(log.observationNames.length, "observation")}.`,
  );
});
