import { X } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from "react-aria-components";
import { Button } from "./button";
import "./overlay.css";

type Props = {
  title: string;
  /** Without it, only one of the actions closes the dialog. */
  onClose?: () => void;
  /** The buttons along the bottom, the main one last. */
  actions?: ReactNode;
  /** For a dialog whose changes apply at once: its only action is to close. */
  hasDone?: boolean;
  wide?: boolean;
  children: ReactNode;
};

/** Open for as long as it is rendered. */
export function Dialog({ title, onClose, actions, hasDone, wide, children }: Props): ReactElement {
  return (
    <ModalOverlay isOpen isDismissable onOpenChange={onClose} className="dialog-backdrop">
      <Modal className={wide ? "dialog dialog-wide" : "dialog"}>
        <AriaDialog className="dialog-content">
          <header>
            <Heading slot="title">{title}</Heading>
            {onClose && (
              <Button variant="quiet" className="button-icon" icon={X} aria-label="Close" onPress={onClose} />
            )}
          </header>
          <div className="dialog-body">{children}</div>
          {actions && <footer>{actions}</footer>}
          {hasDone && (
            <footer>
              <Button variant="primary" onPress={onClose}>
                Done
              </Button>
            </footer>
          )}
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  );
}
