import { Command, Option } from "commander";
import type { Model } from "../engine/model/model";
import { graphviz, modelJson, modelJsonSchema, transitionsCsv } from "../engine/project/exports";
import { asDrawn, asRun, asWritten, taskColumnOf } from "../engine/project/people/carried";
import { print, writeFiles } from "./output";
import { firstModel, loadProject, sayCarried } from "./project-files";

/** `held` is as much of the model as the format holds. */
type Writer = { write: (model: Model, taskColumn: string) => string; held?: (model: Model) => Model };

const WRITERS: Record<string, Writer> = {
  json: { write: modelJson, held: asRun },
  dot: { write: graphviz, held: asDrawn },
  graphviz: { write: graphviz, held: asDrawn },
  csv: { write: transitionsCsv, held: asWritten },
  schema: { write: modelJsonSchema },
};

export const exportCommand = new Command("export")
  .description("write a project's model as JSON, Graphviz or a CSV of transitions, or the JSON Schema for it")
  .argument("<project>")
  .addOption(new Option("--format <name>", "what to write").choices(Object.keys(WRITERS)).default("json"))
  .option("-o, --output <file>", "write to a file and not to standard output")
  .action(async (path: string, { format, output }: { format: string; output?: string }) => {
    const project = await loadProject(path);
    const model = firstModel(project, path);
    const { write, held } = WRITERS[format];
    const text = write(model, taskColumnOf(project));
    await (output ? writeFiles({ [output]: text }) : print(text));
    if (held) sayCarried("The export", project, { models: [held(model)] });
  });
