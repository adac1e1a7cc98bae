import type { BuiltExample } from "../../../examples/build-example";
import type { ExampleName, ResidentName } from "../../../examples/catalogue";
import type { ExampleApi } from "../../../workers/example-worker";
import { workerPort } from "../../../workers/job";
import { download } from "../../controls/download";
import { withProgress } from "../messages/messages";
import { startProject } from "../project/store";
import { showTab, useView } from "../project/view";
import { putSourceFile } from "../storage/source-files";
import { openWhenReady } from "./open-when-ready";

const builder = workerPort<ExampleApi>(
  () => new Worker(new URL("../../../workers/example-worker.ts", import.meta.url), { type: "module" }),
);

function build(name: ExampleName, signal: AbortSignal): Promise<BuiltExample> {
  return builder.run((api) => api.buildExample(name), signal).finally(builder.close);
}

/** False if the user has gone into another project meanwhile. */
export function openExample(name: ExampleName): Promise<boolean> {
  return openWhenReady("Making the example", async (signal) => {
    const { project, table } = await build(name, signal);
    function open(): void {
      if (table) putSourceFile(table.hash, new Blob([table.text]));
      startProject(project);
      if (project.study) useView.setState({ tab: "Results", results: "trials" });
      else showTab("Model");
    }
    return { name: project.name, open };
  });
}

export function openResident(name: ResidentName): Promise<boolean> {
  return openWhenReady("Making the resident", async (signal) => {
    const project = await builder.run((api) => api.buildResident(name), signal).finally(builder.close);
    function open(): void {
      startProject(project);
      showTab("Model");
    }
    return { name: project.name, open };
  });
}

export async function downloadTemplate(name: ExampleName): Promise<void> {
  const { table } = await withProgress("Making the example", (signal) => build(name, signal));
  if (table) download(table.name, table.text, "text/csv");
}
