import { Command } from "commander";
import { describeModel } from "../engine/model/reading/describe";
import { printJson } from "./output";
import { firstModel, loadProject } from "./project-files";

export const describeCommand = new Command("describe")
  .description("print a model's tasks, decision points and transitions as JSON")
  .argument("<project>")
  .action(async (path: string) => {
    const model = firstModel(await loadProject(path), path);
    await printJson(describeModel(model));
  });
