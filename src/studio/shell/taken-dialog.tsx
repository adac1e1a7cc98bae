import type { ReactNode } from "react";
import { Button } from "../controls/button";
import { Dialog } from "../controls/dialog";
import { useSaveState } from "../project/autosave";
import { openSavedProject } from "../project/saved-projects";
import { closeProject, currentProject, startProject, useProjectStore } from "../project/store";
import { useView } from "../project/view";
import { report } from "./messages";

export function TakenDialog(): ReactNode {
  const state = useSaveState();
  const id = useProjectStore((store) => store.id);
  if (state.kind !== "taken" || !id) return null;
  const { hasUnsaved } = state;
  const keepCopy = () => startProject({ ...currentProject(), name: `${currentProject().name} (copy)` });
  return (
    <Dialog
      title="This project is in use in another tab"
      actions={
        <>
          <Button onPress={closeProject}>Close it here</Button>
          <Button variant={hasUnsaved ? "primary" : "plain"} onPress={keepCopy}>
            Work on a copy
          </Button>
          <Button
            variant={hasUnsaved ? "plain" : "primary"}
            onPress={() => void openSavedProject(id, useView.getState()).catch(report)}
          >
            Continue here
          </Button>
        </>
      }
    >
      <p>
        It was opened or deleted there, so this tab has stopped saving.{" "}
        {hasUnsaved
          ? "Your last changes here were not saved: work on a copy to keep them."
          : "Continuing here brings over whatever was changed there."}
      </p>
    </Dialog>
  );
}
