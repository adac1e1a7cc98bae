// Saves the open project after every commit. One tab at a time holds a project, and the last to open it wins.

import { create } from "zustand";
import { MINUTE_MS } from "../../../engine/calendar";
import { compactProjectFile } from "../../../engine/project/document/format";
import type { Project } from "../../../engine/project/document/project";
import { notify } from "../messages/messages";
import { isAnotherProject, startProject, useProjectStore } from "../project/store";
import { addSnapshot, eraseProject, type Summary, untouchedCopies, writeProject } from "../storage/database";
import { readFileLink } from "../storage/file-links";
import { dropLocalKeys, dropRescue, leaveRescue, rescueFor } from "../storage/local-storage";
import { hearOtherTabs, tellOtherTabs } from "../storage/other-tabs";
import { hashesOf, releaseSourceFiles, saveSourceFiles, useFilesPut } from "../storage/source-files";

export type SaveState =
  | { kind: "saving" | "saved" }
  | { kind: "failed"; reason: string }
  /** Another tab has opened or deleted it. */
  | { kind: "taken"; hasUnsaved: boolean; isDeleted?: boolean };

export const useSaveState = create<SaveState>(() => ({ kind: "saved" }));

/** One project, from when this tab opens it until its last write has ended. */
type Autosaved = {
  id: string;
  project: Project;
  /** What the database holds. */
  stored?: Project;
  revision: number;
  lastLabel: string;
  lastSnapshotAt: number;
  state: SaveState;
  isWriting: boolean;
};

export const STORAGE_DENIED =
  "This browser does not let the page store anything, so your work is lost when you leave unless you export it. To have it saved, allow cookies and site data for this address.";

const SNAPSHOT_EVERY_MS = 5 * MINUTE_MS;

let current: Autosaved | undefined;

const saves = new Set<Promise<void>>();

function setState(of: Autosaved, state: SaveState): void {
  of.state = state;
  if (of === current) useSaveState.setState(state, true);
}

function reasonFor(error: unknown, what: string): string {
  if (error instanceof DOMException && error.name === "SecurityError") return STORAGE_DENIED;
  return error instanceof DOMException && error.name === "QuotaExceededError"
    ? `This browser has no room left for ${what}. Export the project to keep your work, then free some disk space or delete a project that you no longer need.`
    : `This browser would not store ${what}. Export the project to keep your work.`;
}

/** Erases unedited copies of this project, so that it is listed once. A tab that has one open saves it again. */
async function eraseCopies(summary: Summary, text: string): Promise<void> {
  for (const id of await untouchedCopies(summary, text)) {
    // A rescue is an edit that its tab had no time to save.
    if (rescueFor(id, 0) !== undefined || (await readFileLink(id))) continue;
    await eraseProject(id);
    dropLocalKeys(id);
    tellOtherTabs({ project: id, was: "tidied" });
  }
}

async function writeOnce(of: Autosaved): Promise<SaveState> {
  const { id, project, stored } = of;
  const hashes = hashesOf(project);
  let what = "your changes";
  try {
    if (project !== stored) {
      const { name, synthetic, models } = project;
      const summary = {
        id,
        name,
        synthetic,
        hashes,
        tasks: models[0]?.tasks.length,
        savedAt: Date.now(),
        revision: of.revision + 1,
      };
      const text = compactProjectFile(project);
      if (!(await writeProject(summary, text))) return { kind: "taken", hasUnsaved: true };
      Object.assign(of, { stored: project, revision: summary.revision });
      dropRescue(id);
      if (summary.revision === 1) await eraseCopies(summary, text).catch(console.warn);
      if (stored && summary.savedAt - of.lastSnapshotAt > SNAPSHOT_EVERY_MS) {
        of.lastSnapshotAt = summary.savedAt;
        // The work itself is safe by now, so a snapshot that does not fit is no cause for alarm.
        await addSnapshot({
          project: id,
          savedAt: summary.savedAt,
          before: of.lastLabel,
          text: compactProjectFile(stored),
        }).catch(console.warn);
      }
    }
    what = "your source files";
    await saveSourceFiles(hashes);
    return { kind: "saved" };
  } catch (error) {
    return { kind: "failed", reason: reasonFor(error, what) };
  }
}

function offerToReopen({ project }: Autosaved): void {
  notify(`“${project.name}” was closed with changes that could not be saved.`, "warning", {
    label: "Reopen it",
    run: () => startProject(project),
    isKept: true,
  });
}

async function save(of: Autosaved): Promise<void> {
  const before = of.state;
  if (of.isWriting || before.kind === "taken") return;
  of.isWriting = true;
  if (before.kind !== "failed") setState(of, { kind: "saving" });
  let state = await writeOnce(of);
  while (state.kind === "saved" && of.project !== of.stored) state = await writeOnce(of);
  of.isWriting = false;
  setState(of, of.state.kind === "taken" ? { ...of.state, hasUnsaved: of.project !== of.stored } : state);
  if (of !== current) leave(of);
  else if (state.kind === "failed" && before.kind !== "failed") notify(state.reason, "error");
}

function leave(of: Autosaved): void {
  if (of.isWriting) return;
  releaseSourceFiles(current ? hashesOf(current.project) : []);
  if (of.project !== of.stored && of.state.kind === "failed") offerToReopen(of);
}

function startSaving(
  id: string,
  project: Project,
  opened?: { revision: number; isStored: boolean },
): Autosaved {
  tellOtherTabs({ project: id, was: "opened" });
  return {
    id,
    project,
    stored: opened?.isStored ? project : undefined,
    revision: opened?.revision ?? 0,
    lastLabel: "",
    lastSnapshotAt: 0,
    state: { kind: "saved" },
    isWriting: false,
  };
}

export function saveAgain(): void {
  if (!current) return;
  const saving = save(current).finally(() => saves.delete(saving));
  saves.add(saving);
}

/** Resolves when the writes now under way have ended, those of a project just closed among them. */
export async function whenWritten(): Promise<void> {
  await Promise.allSettled(saves);
}

export function startAutosave(): void {
  useProjectStore.subscribe((now, before) => {
    const { id, project, opened, undoable } = now;
    if (isAnotherProject(now, before)) {
      const left = current;
      current = id && project ? startSaving(id, project, opened) : undefined;
      if (left) leave(left);
    }
    if (!current || !project) return;
    Object.assign(current, { project, lastLabel: undoable.at(-1)?.label ?? "Undo" });
    saveAgain();
  });
  useFilesPut.subscribe(saveAgain);
  hearOtherTabs(({ project, was }) => {
    if (project !== current?.id) return;
    if (was === "tidied") {
      current.stored = undefined;
      saveAgain();
    } else {
      const hasUnsaved = current.project !== current.stored;
      setState(current, { kind: "taken", hasUnsaved, isDeleted: was === "deleted" });
    }
  });

  window.addEventListener("beforeunload", (event) => {
    // Leaving a field commits what was typed in it.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    if (current?.state.kind === "failed") event.preventDefault();
  });
  window.addEventListener("pagehide", () => {
    if (current && current.project !== current.stored && current.state.kind !== "taken") {
      leaveRescue(current.id, compactProjectFile(current.project));
    }
  });
}
