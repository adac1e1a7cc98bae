import { Command } from "commander";
import { homeOf } from "../engine/analysis/days/home";
import { dayFigures, validateDays } from "../engine/analysis/days/validation";
import { fitReport } from "../engine/analysis/fit/report";
import { aliasedLog } from "../engine/log/people/aliased-log";
import { matchedWith } from "../engine/project/people/match-files";
import { type LogOptions, withLogOptions } from "./log-options";
import { printJson } from "./output";
import { firstModel, loadProject } from "./project-files";
import { readLogFiles } from "./read-files";

export const scoreCommand = withLogOptions(
  new Command("score")
    .description("print, as JSON, how well a model fits observations")
    .argument("<project>")
    .argument("<files...>"),
).action(async (path: string, paths: string[], options: LogOptions) => {
  const saved = await loadProject(path);
  const inspected = await readLogFiles(paths, options);
  const { files, spec } = inspected;
  const hashes = spec.files.map(({ hash }) => hash);
  const project = matchedWith(saved, files, hashes);
  const log = aliasedLog(inspected, project.logs.at(0)?.people);
  const model = firstModel(project, path);
  const report = model.routine
    ? dayFigures(validateDays(model, log, homeOf(project, model.id)))
    : fitReport(model, log);
  await printJson(report);
});
