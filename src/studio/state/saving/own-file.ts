import type { Project } from "../../../engine/project/document/project";
import { createProjectState } from "../project/project-state";
import { currentProject, isAnotherProject, useProjectStore } from "../project/store";
import { type FileLink, readFileLink, writeFileLink } from "../storage/file-links";
import { noteExported } from "./unexported";

export type OwnFile = {
  name: string;
  /** A browser asks again for each visit, and a file that something else has changed is never written over unasked. */
  state: "saved" | "saving" | "needs permission" | "changed elsewhere" | "failed";
};

export const useOwnFile = createProjectState<{ file?: OwnFile }>({});

export const canKeepInFile = "showSaveFilePicker" in window;

const TYPES: FilePickerAcceptType[] = [
  { description: "Understudy project", accept: { "application/json": [".json"] } },
];
const WRITING = { mode: "readwrite" } as const;

/** One project's file. Its writing goes on to the end after the project has closed. */
type KeptFile = FileLink & { id: string; project: Project; written?: Project; isWriting?: boolean };

let current: KeptFile | undefined;

function show(of: KeptFile, state: OwnFile["state"]): void {
  if (of === current) useOwnFile.setState({ file: { name: of.handle.name, state } });
}

async function writeOnce(of: KeptFile): Promise<OwnFile["state"]> {
  const { id, handle, project } = of;
  if ((await handle.queryPermission(WRITING)) !== "granted") return "needs permission";
  if ((await handle.getFile()).lastModified !== of.modifiedAt) return "changed elsewhere";
  const text = await (await import("./project-file")).projectText(project);
  // The browser writes beside the file and swaps on closing, so a failure leaves the file as it was.
  const stream = await handle.createWritable();
  await stream.write(text);
  await stream.close();
  Object.assign(of, { written: project, modifiedAt: (await handle.getFile()).lastModified });
  if (of.project === project) noteExported(id, project);
  await writeFileLink(id, { handle, modifiedAt: of.modifiedAt }).catch(console.warn);
  return "saved";
}

async function write(of: KeptFile): Promise<void> {
  if (of.isWriting) return;
  of.isWriting = true;
  let state: OwnFile["state"] = "saved";
  if (useOwnFile.getState().file?.state === "saved") show(of, "saving");
  while (state === "saved" && of.project !== of.written)
    state = await writeOnce(of).catch(() => "failed" as const);
  of.isWriting = false;
  show(of, state);
}

function keep(id: string, link: FileLink, isUpToDate: boolean): Promise<void> {
  const project = currentProject();
  current = { ...link, id, project, written: isUpToDate ? project : undefined };
  return write(current);
}

async function link(handle: FileSystemFileHandle, isUpToDate: boolean): Promise<void> {
  const { id } = useProjectStore.getState();
  const link = { handle, modifiedAt: (await handle.getFile()).lastModified };
  if (!id || id !== useProjectStore.getState().id) return;
  void writeFileLink(id, link).catch(console.warn);
  await keep(id, link, isUpToDate);
}

export async function chooseOwnFile(): Promise<void> {
  const suggestedName = `${currentProject().name}.understudy.json`;
  await link(await window.showSaveFilePicker({ suggestedName, types: TYPES }), false);
}

/** Opens a project from a file, and goes on saving it there. */
export async function openOwnFile(): Promise<void> {
  const [handle] = await window.showOpenFilePicker({ types: TYPES });
  const { openProjectFile } = await import("./project-file");
  await openProjectFile(await handle.getFile(), (isWhole) => void (isWhole && link(handle, true)));
}

/** For a press of a button: asks for permission if need be, and writes over whatever the file now holds. */
export async function writeOwnFile(): Promise<void> {
  const of = current;
  if (!of || (await of.handle.requestPermission(WRITING)) !== "granted") return;
  if (useOwnFile.getState().file?.state === "changed elsewhere")
    of.modifiedAt = (await of.handle.getFile()).lastModified;
  await write(of);
}

export async function forgetOwnFile(): Promise<void> {
  const id = current?.id;
  current = undefined;
  useOwnFile.setState({}, true);
  if (id) await writeFileLink(id);
}

export function startKeepingInFile(): void {
  useProjectStore.subscribe((now, before) => {
    const { id, project, opened } = now;
    if (isAnotherProject(now, before)) {
      current = undefined;
      if (!id || !opened || !canKeepInFile) return;
      readFileLink(id).then((found) => {
        // The file may have been changed, moved or left behind since, which only writing to it shows.
        if (found && useProjectStore.getState().opened === opened) void keep(id, found, false);
      }, console.warn);
    } else if (current && project) {
      current.project = project;
      void write(current);
    }
  });
}
