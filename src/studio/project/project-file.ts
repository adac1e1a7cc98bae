import { readProjectFile, writeProjectFile } from "../../engine/project/project-file";
import { download } from "../controls/download";
import { notify } from "../shell/messages";
import { currentProject, startProject } from "./store";
import { showTab } from "./view";

export async function openProjectFile(file: File): Promise<void> {
  const project = readProjectFile(await file.text(), file.name);
  startProject(project);
  showTab(project.models.length > 0 ? "Model" : "Data");
}

export function exportProject(): void {
  const project = currentProject();
  const fileName = `${project.name}.understudy.json`;
  download(fileName, writeProjectFile(project), "application/json");
  notify(`Exported “${fileName}”. It holds none of your source rows.`, "success");
}
