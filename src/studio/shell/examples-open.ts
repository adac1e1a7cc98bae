import type { BuiltExample } from "../../examples/build-example";
import type { ExampleName, ResidentName } from "../../examples/catalogue";
import type { ExampleApi } from "../../workers/example-worker";
import { workerPort } from "../../workers/job";
import { download } from "../controls/download";
import { putSourceFile } from "../project/source-files";
import { startProject } from "../project/store";
import { showTab, useView } from "../project/view";
import { withProgress } from "./messages";

const builder = workerPort<ExampleApi>(
  () => new Worker(new URL("../../workers/example-worker.ts", import.meta.url), { type: "module" }),
);

function build(name: ExampleName): Promise<BuiltExample> {
  return withProgress("Making the example", (signal) =>
    builder.run((api) => api.buildExample(name), signal),
  ).finally(builder.close);
}

export async function openExample(name: ExampleName): Promise<void> {
  const { project, table } = await build(name);
  if (table) await putSourceFile(table.hash, new Blob([table.text]));
  startProject(project);
  if (project.study) useView.setState({ tab: "Results", results: "trials" });
  else showTab("Model");
}

export async function openResident(name: ResidentName): Promise<void> {
  startProject(await builder.run((api) => api.buildResident(name)).finally(builder.close));
  showTab("Model");
}

export async function downloadTemplate(name: ExampleName): Promise<void> {
  const { table } = await build(name);
  if (table) download(table.name, table.text, "text/csv");
}
