import { Rows3 } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import { Button } from "../../../controls/button";
import { Dialog } from "../../../controls/dialog";
import { useLog } from "../../../state/log/current-log";
import { WithoutLog } from "./without-log";
import "./rows-button.css";

/** Source rows are too wide for a side panel. `children` are rendered only while the dialog is open. */
export function RowsButton({
  label,
  title,
  children,
}: {
  label: string;
  title: string;
  children: ReactNode;
}): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const log = useLog();
  return (
    <div>
      <Button size="small" icon={Rows3} onPress={() => setOpen(true)}>
        {label}
      </Button>
      {isOpen && (
        <Dialog wide title={title} onClose={() => setOpen(false)}>
          {log ? <div className="stack evidence-rows">{children}</div> : <WithoutLog to="see their rows" />}
        </Dialog>
      )}
    </div>
  );
}
