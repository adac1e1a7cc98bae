import { Command } from "commander";
import stringify from "json-stringify-pretty-compact";
import { describeModel } from "../engine/model/describe";
import { loadModel } from "./project-files";

export const describeCommand = new Command("describe")
  .description("print a model's tasks, decision points and transitions as JSON")
  .argument("<project>")
  .action(async (path: string) =>
    console.log(stringify(describeModel(await loadModel(path)), { maxLength: 120 })),
  );
