import { Check, CircleAlert, LoaderCircle } from "lucide-react";
import { type ReactElement, useEffect, useState } from "react";
import { readProjectFile } from "../../engine/project/project-file";
import { Button } from "../controls/button";
import { Dialog } from "../controls/dialog";
import { formatMoment } from "../controls/format-moment";
import { Notice } from "../controls/notice";
import { saveAgain, useSaveState } from "../project/autosave";
import { listSnapshots, type Snapshot } from "../project/database";
import { replaceProject, useProjectStore } from "../project/store";
import { notify, report } from "./messages";

const LOOKS = {
  saving: { icon: LoaderCircle, text: "Saving" },
  saved: { icon: Check, text: "Saved" },
  failed: { icon: CircleAlert, text: "Not saved" },
  taken: { icon: CircleAlert, text: "Not saving" },
};

function Snapshots({ id, onClose }: { id: string; onClose: () => void }): ReactElement {
  const state = useSaveState();
  const [snapshots, setSnapshots] = useState<Snapshot[]>();
  useEffect(() => void listSnapshots(id).then(setSnapshots, () => setSnapshots([])), [id]);

  function goBack({ text, savedAt }: Snapshot): void {
    try {
      replaceProject("Go back to a snapshot", readProjectFile(text, "That snapshot", notify));
      notify(
        `The project is as it was on ${formatMoment(savedAt)}. Undo brings back what you had.`,
        "success",
      );
      onClose();
    } catch (error) {
      report(error);
    }
  }

  return (
    <Dialog title="Saving and snapshots" onClose={onClose}>
      {state.kind === "failed" ? (
        <Notice
          tone="error"
          actions={
            <Button size="small" onPress={saveAgain}>
              Try again
            </Button>
          }
        >
          {state.reason}
        </Notice>
      ) : (
        <p className="soft">
          Every change is saved in this browser, on this computer. Clearing the browser’s data removes it, so
          export what you must keep.
        </p>
      )}
      {snapshots?.length === 0 && (
        <p>There are no earlier snapshots yet. One is kept every few minutes while you work.</p>
      )}
      {snapshots?.map((snapshot) => (
        <div key={snapshot.savedAt} className="row">
          <span className="grow">
            <strong>{formatMoment(snapshot.savedAt)}</strong>{" "}
            <span className="soft">before “{snapshot.before}”</span>
          </span>
          <Button size="small" onPress={() => goBack(snapshot)}>
            Go back to this
          </Button>
        </div>
      ))}
    </Dialog>
  );
}

/** Says whether the work is safe, and opens the earlier snapshots. */
export function SaveStatus(): ReactElement {
  const state = useSaveState();
  const id = useProjectStore((store) => store.id) ?? "";
  const [isOpen, setIsOpen] = useState(false);
  const { icon, text } = LOOKS[state.kind];
  return (
    <>
      <Button
        size="small"
        variant="quiet"
        className={`save-status save-${state.kind}`}
        icon={icon}
        aria-haspopup="dialog"
        onPress={() => setIsOpen(true)}
      >
        {text}
      </Button>
      {isOpen && <Snapshots id={id} onClose={() => setIsOpen(false)} />}
    </>
  );
}
