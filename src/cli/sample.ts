import { Command } from "commander";
import { sampledLog } from "../engine/analysis/as-log/sampled-log";
import { cleanTablePieces } from "../engine/log/clean-table";
import { asRun } from "../engine/project/people/carried";
import { seedOption, wholeNumber } from "./arguments";
import { print } from "./output";
import { firstModel, loadProject, sayCarried } from "./project-files";

export const sampleCommand = new Command("sample")
  .description("print observations drawn from a model as a clean table")
  .argument("<project>")
  .option("--count <number>", "how many observations", wholeNumber(1, 1_000_000), 100)
  .addOption(seedOption())
  .action(async (path: string, options: { count: number; seed: number }) => {
    const project = await loadProject(path);
    const model = firstModel(project, path);
    await print(cleanTablePieces(sampledLog(model, options)));
    sayCarried("The sample", project, { models: [asRun(model)] });
  });
