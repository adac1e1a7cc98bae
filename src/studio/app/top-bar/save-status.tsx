import { Check, CircleAlert, FileCheck, Hourglass, LoaderCircle } from "lucide-react";
import type { ReactElement } from "react";
import { DialogButton } from "../../controls/dialog";
import { useProject, useProjectStore } from "../../state/project/store";
import { useSaveState } from "../../state/saving/autosave";
import { useOwnFile } from "../../state/saving/own-file";
import { isAllExported, useIsStorageLasting, useUnexported } from "../../state/saving/unexported";
import { SaveDialog } from "./save-dialog";

const LOOKS = {
  saving: { icon: LoaderCircle, text: "Saving" },
  saved: { icon: Check, text: "Saved" },
  filed: { icon: FileCheck, text: "Saved to file" },
  "for-now": { icon: Hourglass, text: "Saved for now" },
  unfiled: { icon: CircleAlert, text: "File not saved" },
  failed: { icon: CircleAlert, text: "Not saved" },
  taken: { icon: CircleAlert, text: "Not saving" },
};

/** Plain "Saved" is shown only if nothing would be lost when the browser clears its storage unasked. */
function useLook(): keyof typeof LOOKS {
  const { kind } = useSaveState();
  const { file } = useOwnFile();
  const unexported = useUnexported();
  const isLasting = useIsStorageLasting();
  const isExample = useProject(({ synthetic }) => synthetic) && unexported.changes === 0;
  if (kind === "taken" || kind === "saving") return kind;
  if (file?.state === "saving") return "saving";
  if (file?.state === "saved") return "filed";
  if (kind === "failed") return kind;
  if (file) return "unfiled";
  return isLasting || isExample || isAllExported(unexported) ? "saved" : "for-now";
}

/** Says whether the work is safe, and opens the details. */
export function SaveStatus(): ReactElement {
  const look = useLook();
  const id = useProjectStore((store) => store.id) ?? "";
  const { icon, text } = LOOKS[look];
  return (
    <DialogButton
      size="small"
      variant="quiet"
      className={`save-status save-${look}`}
      icon={icon}
      aria-haspopup="dialog"
      dialog={(close) => <SaveDialog id={id} onClose={close} />}
    >
      {text}
    </DialogButton>
  );
}
