import { writeFile } from "node:fs/promises";
import { Command, Option } from "commander";
import { graphviz, modelJson, modelJsonSchema, transitionsCsv } from "../engine/project/exports";
import { loadModel } from "./project-files";

const WRITERS = { json: modelJson, dot: graphviz, graphviz, csv: transitionsCsv, schema: modelJsonSchema };

export const exportCommand = new Command("export")
  .description("write a project's model as JSON, Graphviz or a CSV of transitions, or the JSON Schema for it")
  .argument("<project>")
  .addOption(new Option("--format <name>", "what to write").choices(Object.keys(WRITERS)).default("json"))
  .option("-o, --output <file>", "write to a file and not to standard output")
  .action(async (path: string, { format, output }: { format: keyof typeof WRITERS; output?: string }) => {
    const text = WRITERS[format](await loadModel(path));
    if (output) await writeFile(output, text);
    else process.stdout.write(text);
  });
