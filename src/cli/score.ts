import { Command } from "commander";
import stringify from "json-stringify-pretty-compact";
import { dayFigures, validateDays } from "../engine/analysis/days/validation";
import { fitReport } from "../engine/analysis/fit/report";
import { type LogOptions, readLogFiles, withLogOptions } from "./log-options";
import { loadModel } from "./project-files";

export const scoreCommand = withLogOptions(
  new Command("score")
    .description("print, as JSON, how well a model fits observations")
    .argument("<project>")
    .argument("<files...>"),
).action(async (project: string, paths: string[], options: LogOptions) => {
  const model = await loadModel(project);
  const { log } = await readLogFiles(paths, options);
  console.log(
    stringify(model.routine ? dayFigures(validateDays(model, log)) : fitReport(model, log), {
      maxLength: 120,
    }),
  );
});
