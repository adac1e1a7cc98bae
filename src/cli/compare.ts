import { Command } from "commander";
import stringify from "json-stringify-pretty-compact";
import { batchesOf, playBatch } from "../engine/experiments/batches";
import { compared } from "../engine/experiments/comparison";
import { observedOrders } from "../engine/experiments/study/order";
import { applicableStudy, MOST_RUNS } from "../engine/experiments/study/study";
import { experimentIn, ordersToObserve } from "../engine/project/study-of";
import { Refusal } from "../engine/refusal";
import { wholeNumber } from "./arguments";
import { print } from "./output";
import { loadProject, readAsSaved } from "./project-files";

type Options = { runs?: number; seed?: number; observations?: string[] };

export const compareCommand = new Command("compare")
  .description(
    "run every scenario many times, and print its measures and their differences from the first as JSON",
  )
  .argument("<project>")
  .option("--runs <number>", "runs of each scenario (default: the project's)", wholeNumber(2, MOST_RUNS))
  .option("--seed <number>", "the same seed gives the same result (default: the project's)", wholeNumber(0))
  .option(
    "--observations <files...>",
    "the project's source files, for resampling and for orders as observed",
  )
  .action(async (path: string, { observations, ...choices }: Options) => {
    const saved = await loadProject(path);
    const study = { ...applicableStudy(saved), ...choices };
    if (study.resample && !observations)
      throw new Refusal(
        `“${path}” widens its intervals by resampling. Give its source files with --observations.`,
      );
    const { project, log } = observations
      ? await readAsSaved(observations, saved)
      : { project: saved, log: undefined };
    const experiment = experimentIn(project, study);
    const batches = batchesOf(experiment);
    const results = batches.map((batch, done) => {
      if (process.stderr.isTTY) process.stderr.write(`${Math.round((100 * done) / batches.length)}%\r`);
      return playBatch(experiment, batch, log);
    });
    const { measures, ...comparison } = compared(experiment, batches, results);
    for (const { message } of comparison.problems) console.error(message);
    const printed = {
      measures: measures.map(({ id, name, unit }) => ({ id, name, unit })),
      ...comparison,
      scenarios: comparison.scenarios.map(({ bench, ...scenario }) => ({
        ...scenario,
        layout: bench?.layout,
      })),
      observedOrders: log && observedOrders(log, ordersToObserve(project)),
    };
    await print(`${stringify(printed, { maxLength: 1000 })}\n`);
  });
