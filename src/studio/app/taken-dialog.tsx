import type { ReactNode } from "react";
import { Button } from "../controls/button";
import { Dialog } from "../controls/dialog";
import { report } from "../state/messages/messages";
import { openSavedProject } from "../state/opening/saved-projects";
import { closeProject, commit, currentProject, startProject, useProjectStore } from "../state/project/store";
import { useView } from "../state/project/view";
import { useSaveState } from "../state/saving/autosave";

export function TakenDialog(): ReactNode {
  const state = useSaveState();
  const id = useProjectStore((store) => store.id);
  if (state.kind !== "taken" || !id) return null;
  const { hasUnsaved, isDeleted } = state;
  function keepCopy(): void {
    startProject(currentProject());
    // Committed as an edit, so that even a copy of an example counts as work that has not been exported.
    commit("Name the copy", (project) => {
      project.name += " (copy)";
    });
  }
  const isCopyBest = hasUnsaved || isDeleted;
  return (
    <Dialog
      title={isDeleted ? "This project was deleted in another tab" : "This project is in use in another tab"}
      actions={
        <>
          <Button onPress={closeProject}>Close it here</Button>
          <Button variant={isCopyBest ? "primary" : "plain"} onPress={keepCopy}>
            Work on a copy
          </Button>
          {!isDeleted && (
            <Button
              variant={isCopyBest ? "plain" : "primary"}
              onPress={() => void openSavedProject(id, useView.getState()).catch(report)}
            >
              Continue here
            </Button>
          )}
        </>
      }
    >
      <p>
        This tab has stopped saving.{" "}
        {isDeleted
          ? "It still has the project and its rows: work on a copy to keep them."
          : hasUnsaved
            ? "Your last changes here were not saved: work on a copy to keep them."
            : "Continuing here brings over whatever was changed there."}
      </p>
    </Dialog>
  );
}
