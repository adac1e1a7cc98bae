import type { ReactElement, ReactNode } from "react";
import { Dialog, type DialogProps, DialogTrigger, Popover } from "react-aria-components";
import "./overlay.css";

type Props = { label: string; button: ReactNode; children: DialogProps["children"] };

/** A few controls in a small panel, which `button` opens. */
export function Flyout({ label, button, children }: Props): ReactElement {
  return (
    <DialogTrigger>
      {button}
      <Popover className="popover" placement="bottom end">
        <Dialog aria-label={label} className="flyout stack">
          {children}
        </Dialog>
      </Popover>
    </DialogTrigger>
  );
}
