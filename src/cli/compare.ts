import { Command } from "commander";
import { batchesOf, playBatch } from "../engine/experiments/batches";
import { compared } from "../engine/experiments/comparison";
import { heldToObservations } from "../engine/experiments/disagreements";
import { observedIn } from "../engine/experiments/observed";
import { applicableStudy, MOST_RUNS } from "../engine/experiments/study/study";
import { ruleScoresOf } from "../engine/experiments/trials/rule-scores";
import { readAt } from "../engine/experiments/trials/tally";
import { withAudit } from "../engine/project/audit-of";
import { renamingsOf } from "../engine/project/document/recipe";
import { experimentIn, playsItsData } from "../engine/project/study-of";
import { Refusal } from "../engine/refusal";
import { type Setting, setting, wholeNumber } from "./arguments";
import { printJson } from "./output";
import { printedRules } from "./printed-rules";
import { loadProject, readAsSaved } from "./project-files";
import { varying } from "./settings";

type Options = { runs?: number; seed?: number; observations?: string[]; vary?: Setting[] };

export const compareCommand = new Command("compare")
  .description(
    "run every scenario many times, and print its measures and their differences from the first as JSON",
  )
  .argument("<project>")
  .option("--runs <number>", "runs of each scenario (default: the project's)", wholeNumber(2, MOST_RUNS))
  .option("--seed <number>", "the same seed gives the same result (default: the project's)", wholeNumber(0))
  .option(
    "--vary <name=values>",
    "in place of the project's scenarios, its first with each of these values",
    setting,
  )
  .option("--observations <files...>", "the project's source files, for resampling, and to audit them again")
  .action(async (path: string, { observations, vary, ...choices }: Options) => {
    const saved = await loadProject(path);
    const study = { ...applicableStudy(saved), ...choices };
    if (study.resample && !observations)
      throw new Refusal(
        `“${path}” widens its intervals by resampling. Give its source files with --observations.`,
      );
    const read = observations && (await readAsSaved(observations, saved));
    const [project, log] = [read ? withAudit(read.project, read.log) : saved, read?.log];
    const experiment = vary
      ? experimentIn(varying(project, vary), { ...study, sweep: undefined })
      : experimentIn(project, study);
    const batches = batchesOf(experiment);
    const results = batches.map((batch, done) => {
      if (process.stderr.isTTY) process.stderr.write(`${Math.round((100 * done) / batches.length)}%\r`);
      return playBatch(experiment, batch, log);
    });
    const observed = observedIn(
      experiment,
      log && playsItsData(project) ? { log, renamings: renamingsOf(project) } : undefined,
    );
    const { measures, ...comparison } = heldToObservations(
      compared(experiment, batches, results),
      experiment,
      observed,
    );
    for (const { message } of comparison.problems) console.error(message);
    const printed = {
      measures: measures.map(({ id, name, unit }) => ({ id, name, unit })),
      ...comparison,
      scenarios: comparison.scenarios.map(({ bench, ...scenario }) => ({
        ...scenario,
        layout: bench?.layout,
        cost: bench?.cost,
        alarmRules: bench && printedRules(bench.rules ?? [], ruleScoresOf(bench.tallies, readAt(bench))),
      })),
    };
    await printJson(printed, 1000);
  });
