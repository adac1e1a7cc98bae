import { rareCombinations } from "../../engine/project/exports";
import { picturesOf } from "../../engine/project/pictures";
import { type EmbeddedSource, openSaved, writeProjectFile } from "../../engine/project/project-file";
import { Refusal } from "../../engine/refusal";
import { counted } from "../../engine/text";
import { download } from "../controls/download";
import { importer, sourcesOf } from "../data/import-port";
import { notify } from "../shell/messages";
import { begin } from "./saved-projects";
import { getSourceFile, putSourceFile } from "./source-files";
import { currentProject } from "./store";

/** In base 64 they must still fit in one string, which browsers cap at about 500 million characters. */
const MOST_EMBEDDED_BYTES = 200e6;

export async function openProjectFile(file: File): Promise<void> {
  const opened = openSaved(await file.text(), file.name);
  for (const { hash, base64 } of opened.sources) {
    const text = atob(base64);
    const blob = new Blob([new Uint8Array(text.length).map((_, index) => text.charCodeAt(index))]);
    // Files are shared between projects by hash, so a damaged one must never get in.
    if ((await importer.run((api) => api.hash(blob))) === hash) await putSourceFile(hash, blob);
    else if (!picturesOf(opened.project).some((picture) => picture.hash === hash))
      opened.repairs.push(
        "Its source rows were damaged and are left out. Supply the file again on the Data tab.",
      );
  }
  begin(opened);
}

/** Pictures of plans always go with the project. */
async function save(rows: EmbeddedSource[] = []): Promise<string> {
  const project = currentProject();
  const sources = [...rows];
  for (const { hash } of picturesOf(project)) {
    const blob = await getSourceFile(hash);
    if (blob) sources.push({ hash, base64: await base64Of(blob) });
  }
  const fileName = `${project.name}.understudy.json`;
  download(fileName, writeProjectFile(project, sources.length > 0 ? sources : undefined), "application/json");
  return `Exported “${fileName}”.`;
}

/** Says that an export is done, and what it reveals. */
export function announceExport(done: string): void {
  const { models, versions = [], synthetic } = currentProject();
  const rare = synthetic ? 0 : rareCombinations([...models, ...versions.map(({ model }) => model)]);
  const caution = ` It does count ${counted(rare, "combination")} of attribute values that fewer than five observations share: check them before you pass it on.`;
  notify(
    `${done} It holds none of your source rows.${rare > 0 ? caution : ""}`,
    rare > 0 ? "warning" : "success",
  );
}

export async function exportProject(): Promise<void> {
  announceExport(await save());
}

function base64Of(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^[^,]*,/, ""));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

export async function exportWithRows(): Promise<void> {
  const files = (await Promise.all(currentProject().logs.map(sourcesOf))).flatMap((each) => each.files);
  if (files.reduce((bytes, { blob }) => bytes + blob.size, 0) > MOST_EMBEDDED_BYTES) {
    throw new Refusal(
      "The source files are over 200 MB, too much for one JSON file. Use Export JSON, and send them beside it.",
    );
  }
  const sources = await Promise.all(
    files.map(async ({ hash, blob }) => ({ hash, base64: await base64Of(blob) })),
  );
  notify(
    `${await save(sources)} It holds every row of your source files: treat it as you would them.`,
    "warning",
  );
}
