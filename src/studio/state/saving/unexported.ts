// What the open project has that no file of the user's has: all that would be lost with the browser's storage.

import { create } from "zustand";
import type { Project } from "../../../engine/project/document/project";
import { readLocalJson, writeLocal } from "../../controls/local-storage";
import { isAnotherProject, useProjectStore } from "../project/store";
import { localKeyOf } from "../storage/local-storage";

/** `latest` names the last few of the `changes` since the project was last in a file. */
export type Unexported = { exportedAt?: number; changes: number; latest: string[] };

const MOST_NAMED = 5;
const NOTHING: Unexported = { changes: 0, latest: [] };

export const useUnexported = create<Unexported>(() => NOTHING);

/** Whether the browser has promised not to clear its storage by itself. */
export const useIsStorageLasting = create(() => false);

const keyOf = (id: string) => localKeyOf(id, "unexported");

export function unexportedOf(id: string): Unexported {
  return readLocalJson<Unexported>(keyOf(id)) ?? NOTHING;
}

export const isAllExported = ({ exportedAt, changes }: Unexported): boolean =>
  exportedAt !== undefined && changes === 0;

function record(id: string, unexported: Unexported): void {
  writeLocal(keyOf(id), JSON.stringify(unexported));
  if (id === useProjectStore.getState().id) useUnexported.setState(unexported, true);
}

/** Call it with the project as it was written, which may have changed or closed since. */
export function noteExported(id: string, written: Project): void {
  const open = useProjectStore.getState();
  if (open.id !== id || open.project === written) record(id, { ...NOTHING, exportedAt: Date.now() });
}

export function trackUnexported(): void {
  // Over plain http there is no `navigator.storage`, and no such promise to be had.
  const ask = (question: "persist" | "persisted") =>
    void navigator.storage?.[question]().then(
      (isLasting) => useIsStorageLasting.setState(isLasting),
      console.warn,
    );
  ask("persisted");
  useProjectStore.subscribe((now, before) => {
    const { id, undoable, redoable } = now;
    if (!id) return;
    if (isAnotherProject(now, before)) useUnexported.setState(unexportedOf(id), true);
    else if (undoable !== before.undoable) {
      const isUndo = redoable.length > before.redoable.length;
      const label = isUndo ? `Undo: ${redoable.at(-1)?.label}` : undoable.at(-1)?.label;
      const { exportedAt, changes, latest } = useUnexported.getState();
      record(id, {
        exportedAt,
        changes: changes + 1,
        latest: [...latest, label ?? "Undo"].slice(-MOST_NAMED),
      });
      // Asked for once there is work to lose, since some browsers put the question to the user.
      if (undoable.length === 1) ask("persist");
    }
  });
}
