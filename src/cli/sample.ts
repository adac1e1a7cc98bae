import { Command } from "commander";
import { sampledLog } from "../engine/analysis/sampled-log";
import { cleanTablePieces } from "../engine/log/clean-table";
import { seedOption, wholeNumber } from "./arguments";
import { loadModel } from "./project-files";

export const sampleCommand = new Command("sample")
  .description("print observations drawn from a model as a clean table")
  .argument("<project>")
  .option("--count <number>", "how many observations", wholeNumber(1, 1_000_000), 100)
  .addOption(seedOption())
  .action(async (path: string, options: { count: number; seed: number }) => {
    for (const piece of cleanTablePieces(sampledLog(await loadModel(path), options)))
      process.stdout.write(piece);
  });
