import { Rows3 } from "lucide-react";
import type { ReactNode } from "react";
import { isHouseholdModel } from "../../../../engine/project/edit/household";
import { Dialog, DialogButton } from "../../../controls/dialog";
import { useLog } from "../../../state/log/current-log";
import { useModel } from "../../../state/project/current-model";
import { WithoutLog } from "./without-log";
import "./rows-button.css";

type Props = { label: string; title: string; children: ReactNode };

/** Source rows are too wide for a side panel. `children` are rendered only while the dialog is open. */
export function RowsButton({ label, title, children }: Props): ReactNode {
  const [log, model] = [useLog(), useModel()];
  if (model && isHouseholdModel(model)) return null;
  const dialog = (close: () => void) => (
    <Dialog wide title={title} onClose={close}>
      {log ? <div className="stack evidence-rows">{children}</div> : <WithoutLog to="see their rows" />}
    </Dialog>
  );
  return (
    <div>
      <DialogButton size="small" icon={Rows3} dialog={dialog}>
        {label}
      </DialogButton>
    </div>
  );
}
