import { writeFile } from "node:fs/promises";
import { Argument, Command } from "commander";
import { Refusal } from "../engine/refusal";
import { buildExample } from "../examples/build-example";
import { EXAMPLES, type ExampleName } from "../examples/catalogue";
import { saveProject } from "./project-files";

export const exampleCommand = new Command("example")
  .description("write a synthetic example project")
  .addArgument(new Argument("<name>").choices(EXAMPLES.map((example) => example.name)))
  .requiredOption("-o, --output <project>", "the project file to write")
  .option("--csv <file>", "also write the observations that it was mined from")
  .action(async (name: ExampleName, { output, csv }: { output: string; csv?: string }) => {
    const { project, table } = await buildExample(name);
    if (csv !== undefined) {
      if (!table) throw new Refusal(`The ${name} example was not mined from observations. Leave out --csv.`);
      await writeFile(csv, table.text);
    }
    await saveProject(output, project);
  });
