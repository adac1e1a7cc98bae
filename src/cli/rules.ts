import { Command } from "commander";
import { incidentsToTry, studyOf } from "../engine/experiments/study/study";
import { scoreRulesOnLog } from "../engine/experiments/trials/rules-on-log";
import { describedRules } from "../engine/monitoring/described-rules";
import { mappingOf } from "../engine/monitoring/guess-sensor";
import { Refusal } from "../engine/refusal";
import { chosenHome } from "./chosen-home";
import { type FormatOptions, withFormatOptions } from "./log-options";
import { printJson } from "./output";
import { printedRules } from "./printed-rules";
import { loadProject } from "./project-files";
import { readLogFiles } from "./read-files";
import { type SensorOptions, withSensorOptions } from "./sensor-options";

type Options = FormatOptions & SensorOptions & { scenario?: string; ofEveryone?: boolean };

export const rulesCommand = withFormatOptions(withSensorOptions(new Command("rules")))
  .description("print a home's alarm rules as JSON, with their scores on a real sensor log if one is given")
  .argument("<project>")
  .argument("[log...]", "a sensor log of at least four days")
  .option("--scenario <name>", "the home whose rules they are (default: the first)")
  .option("--of-everyone", "the log has the scenario's other people and pets in it already")
  .action(async (path: string, files: string[], { scenario: name, ofEveryone, ...options }: Options) => {
    const project = await loadProject(path);
    const resolved = chosenHome(project, path, { scenario: name });
    const { scenario, site } = resolved;
    const rules = describedRules(scenario, site).map(({ id, ...rule }) => ({ kind: id, ...rule }));
    if (files.length === 0) return printJson({ rules });

    const { sensed } = await readLogFiles(files, { ...options, holds: "sensors" });
    if (!sensed) throw new Refusal(`${files[0]} is not a sensor log.`);
    const { mapped } = mappingOf(site, scenario.layout, sensed.log, sensed.sensors);
    const trial = { ...incidentsToTry(studyOf(project)), isOfEveryone: ofEveryone };
    const scores = scoreRulesOnLog(resolved, sensed.log, mapped, trial);
    await printJson({
      rules,
      sensors: sensed.log.sources.map((source, index) => ({
        logged: source.name,
        standsFor: mapped[index]?.name ?? null,
      })),
      watchedDays: scores.watchedDays,
      asLogged: printedRules(scores.rules, scores.asLogged),
      withOthers: printedRules(scores.rules, scores.withOthers),
    });
  });
