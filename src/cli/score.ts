import { Command } from "commander";
import { homeOf } from "../engine/analysis/days/home";
import { dayFigures, validateDays } from "../engine/analysis/days/validation";
import { fitReport } from "../engine/analysis/fit/report";
import { aliasedLog } from "../engine/log/people/aliased-log";
import type { Sensed } from "../engine/log/sensors/sensed";
import { calledAs, withSilent } from "../engine/log/sensors/sensor-log";
import type { Model } from "../engine/model/model";
import { mappingOf } from "../engine/monitoring/guess-sensor";
import { compareWithLog, type LogComparison } from "../engine/monitoring/reality";
import type { Project } from "../engine/project/document/project";
import { matchedWith } from "../engine/project/people/match-files";
import { Refusal } from "../engine/refusal";
import { resolveScenario } from "../engine/simulation/resolve";
import { quoted } from "../engine/text";
import { type LogOptions, withLogOptions } from "./log-options";
import { printJson } from "./output";
import { firstModel, loadProject } from "./project-files";
import { readLogFiles } from "./read-files";
import { holdsOption, type SensorOptions, withSensorOptions } from "./sensor-options";

type Options = LogOptions & SensorOptions & { model?: string; ofEveryone?: boolean };

function modelCalled({ models }: Project, wanted: string): Model {
  const model = models.find(({ name }) => name === wanted);
  if (model) return model;
  throw new Refusal(`There is no model “${wanted}”. There are ${quoted(models.map(({ name }) => name))}.`);
}

/** Undefined if none of the log's sensors has a place in her home. */
export function firingsBeside(
  project: Project,
  model: Model,
  sensed: Sensed,
  isOfEveryone = false,
): LogComparison["firingsADay"] | undefined {
  const home = homeOf(project, model.id);
  if (!home) return undefined;
  const fitted = (home.site.loggedNames ?? []).flatMap(({ name, builtFor }) => (builtFor ? name : []));
  const own = calledAs(sensed.log, fitted);
  const isSameHome = own.sources.some(({ name }) => fitted.includes(name));
  // To leave out a sensor that has fallen silent would flatter the house.
  const log = withSilent(own, isSameHome ? fitted : []);
  const { mapped } = mappingOf(home.site, home.scenario.layout, log, sensed.sensors);
  if (!mapped.some(Boolean)) return undefined;
  const resolved = resolveScenario(project, { ...home.scenario, incidents: [] });
  const { firingsADay, played } = compareWithLog(resolved, log, mapped, isOfEveryone);
  if (played)
    console.error(isOfEveryone ? played : `${played} If the log has them in it, add --of-everyone.`);
  return firingsADay;
}

export const scoreCommand = withLogOptions(
  withSensorOptions(new Command("score"))
    .description("print, as JSON, how well a model fits observations")
    .argument("<project>")
    .argument("<files...>")
    .option("--model <name>", "which of the project's models (default: the first)")
    .option("--of-everyone", "a sensor log has the home's other people and pets in it already")
    .addOption(holdsOption()),
).action(async (path: string, paths: string[], options: Options) => {
  const saved = await loadProject(path);
  const { sensing, diarists } = saved.logs.at(0) ?? {};
  const inspected = await readLogFiles(paths, {
    ...options,
    infers: !!sensing,
    saved: sensing,
    person: diarists,
  });
  const { files, spec, sensed } = inspected;
  const hashes = spec.files.map(({ hash }) => hash);
  const project = matchedWith(saved, files, hashes);
  const log = aliasedLog(inspected, project.logs.at(0)?.people);
  const model = options.model === undefined ? firstModel(project, path) : modelCalled(project, options.model);
  if (!model.routine) return printJson(fitReport(model, log));
  const figures = dayFigures(validateDays(model, log, homeOf(project, model.id)));
  await printJson({
    ...figures,
    ...(sensed && { firingsADay: firingsBeside(project, model, sensed, options.ofEveryone) }),
  });
});
