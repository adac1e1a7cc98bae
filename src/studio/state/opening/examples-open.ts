import type { ExampleName, ResidentName } from "../../../examples/catalogue";
import { download } from "../../controls/download";
import { runJob } from "../../jobs/job";
import { startProject } from "../project/store";
import { showTab, useView } from "../project/view";
import { putSourceFile } from "../storage/source-files";
import { openWhenReady } from "./open-when-ready";

/** False if the user has gone into another project meanwhile. */
export function openExample(name: ExampleName): Promise<boolean> {
  return openWhenReady("Making the example", async ({ run }) => {
    const { project, table } = await run((api) => api.buildExample(name));
    function open(): void {
      if (table) putSourceFile(table.hash, new Blob([table.text]));
      startProject(project);
      if (project.grouping) useView.setState({ tab: "Data", question: "Compare groups" });
      else if (project.scenarios.length > 1) useView.setState({ tab: "Results", results: "trials" });
      else showTab("Model");
    }
    return { name: project.name, open };
  });
}

export function openResident(name: ResidentName, { isMoving = false } = {}): Promise<boolean> {
  return openWhenReady("Making the resident", async ({ run }) => {
    const project = await run((api) => api.buildResident(name, isMoving));
    function open(): void {
      startProject(project);
      showTab("Model");
    }
    return { name: project.name, open };
  });
}

export async function downloadTemplate(name: ExampleName): Promise<void> {
  const { table } = await runJob("Making the example", ({ run }) => run((api) => api.buildExample(name)));
  if (table) download(table.name, table.text, "text/csv");
}
