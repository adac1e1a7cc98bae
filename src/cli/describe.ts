import { Command } from "commander";
import stringify from "json-stringify-pretty-compact";
import { describeModel } from "../engine/model/reading/describe";
import { print } from "./output";
import { firstModel, loadProject } from "./project-files";

export const describeCommand = new Command("describe")
  .description("print a model's tasks, decision points and transitions as JSON")
  .argument("<project>")
  .action(async (path: string) => {
    const model = firstModel(await loadProject(path), path);
    await print(`${stringify(describeModel(model), { maxLength: 120 })}\n`);
  });
