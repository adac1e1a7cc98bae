import { Argument, Command } from "commander";
import { writeProjectFile } from "../engine/project/project-file";
import { Refusal } from "../engine/refusal";
import { buildExample } from "../examples/build-example";
import { EXAMPLES, type ExampleName } from "../examples/catalogue";
import { writeFiles } from "./output";

export const exampleCommand = new Command("example")
  .description("write a synthetic example project")
  .addArgument(new Argument("<name>").choices(EXAMPLES.map((example) => example.name)))
  .requiredOption("-o, --output <project>", "the project file to write")
  .option("--csv <file>", "also write the observations that it was mined from")
  .action(async (name: ExampleName, { output, csv }: { output: string; csv?: string }) => {
    const { project, table } = await buildExample(name);
    if (csv !== undefined && !table)
      throw new Refusal(`The ${name} example was not mined from observations. Leave out --csv.`);
    await writeFiles({ ...(csv && table && { [csv]: table.text }), [output]: writeProjectFile(project) });
  });
