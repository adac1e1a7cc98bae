import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Command } from "commander";
import { tracedBehaviours, tracedSteps } from "../engine/analysis/traced-log";
import { cleanTablePieces } from "../engine/log/clean-table";
import type { Project } from "../engine/project/project";
import { Refusal } from "../engine/refusal";
import { LONGEST_RUN_DAYS, productionOf, startRun } from "../engine/simulation/run";
import type { Scenario } from "../engine/simulation/scenario";
import { summarise } from "../engine/simulation/summary";
import { listed } from "../engine/text";
import { wholeNumber } from "./arguments";
import { loadProject } from "./project-files";

type Options = { scenario?: string; days?: number; seed?: number; output: string };

function chooseScenario({ scenarios }: Project, path: string, name: string | undefined): Scenario {
  if (scenarios.length === 0)
    throw new Refusal(`“${path}” has no scenario yet. Open it in the studio and press Build model.`);
  const scenario = scenarios.find((each) => name === undefined || each.name === name);
  if (scenario) return scenario;
  throw new Refusal(
    `“${path}” has no scenario “${name}”. Choose ${listed(
      scenarios.map((each) => `“${each.name}”`),
      "or",
    )}.`,
  );
}

export const runCommand = new Command("run")
  .description("play a scenario and write what happened")
  .argument("<project>")
  .requiredOption("-o, --output <folder>", "where to write steps.csv, behaviours.csv and summary.json")
  .option("--scenario <name>", "the scenario to play (default: the first)")
  .option(
    "--days <number>",
    "play for this long, whatever the scenario says",
    wholeNumber(1, LONGEST_RUN_DAYS),
  )
  .option("--seed <number>", "the same seed gives the same result (default: the scenario's)", wholeNumber(0))
  .action(async (path: string, { scenario: name, days, seed, output }: Options) => {
    const project = await loadProject(path);
    const saved = chooseScenario(project, path, name);
    const scenario = {
      ...saved,
      seed: seed ?? saved.seed,
      length: days ? { ms: days * 86_400_000 } : saved.length,
    };
    const production = productionOf(project, scenario);
    const run = startRun(production);
    await mkdir(output, { recursive: true });
    try {
      run.advance();
    } finally {
      // A run that is refused part of the way through keeps what it has done.
      const trace = run.trace();
      const cast = summarise(production, trace);
      const summary = {
        scenario: scenario.name,
        seed: scenario.seed,
        simulatedMs: trace.endMs - trace.startMs,
        cast,
      };
      await writeFile(join(output, "steps.csv"), cleanTablePieces(tracedSteps(production, trace)));
      await writeFile(join(output, "behaviours.csv"), cleanTablePieces(tracedBehaviours(production, trace)));
      await writeFile(join(output, "summary.json"), `${JSON.stringify(summary, null, 2)}\n`);
      for (const task of new Set(cast.flatMap((member) => member.tasksWithoutAPlace))) {
        console.error(
          `“${task}” was done where she stood: “${production.site.name}” has no reachable place for it.`,
        );
      }
    }
  });
