import type { ComponentProps, ReactElement, ReactNode } from "react";
import { useState } from "react";
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from "react-aria-components";
import { Button, CloseButton } from "./button";
import { useClosedByBack } from "./hooks/use-closed-by-back";
import "./overlay.css";

type Props = {
  title: string;
  /** Without it, only one of the actions closes the dialog. */
  onClose?: () => void;
  /** The buttons along the bottom, the main one last. */
  actions?: ReactNode;
  /** Puts Cancel before the actions. */
  hasCancel?: boolean;
  /** For a dialog whose changes apply at once: its only action is to close. */
  hasDone?: boolean;
  wide?: boolean;
  children: ReactNode;
};

/** Open for as long as it is rendered. */
export function Dialog({ title, onClose, actions, hasCancel, hasDone, wide, children }: Props): ReactElement {
  useClosedByBack(true, onClose);
  return (
    <ModalOverlay isOpen isDismissable onOpenChange={onClose} className="dialog-backdrop">
      <Modal className={wide ? "dialog dialog-wide" : "dialog"}>
        <AriaDialog className="dialog-content">
          <header className="row">
            <Heading slot="title">{title}</Heading>
            {onClose && <CloseButton label="Close" onPress={onClose} />}
          </header>
          <div className="stack dialog-body">{children}</div>
          {(actions || hasDone) && (
            <footer className="row">
              {hasCancel && <Button onPress={onClose}>Cancel</Button>}
              {actions}
              {hasDone && (
                <Button variant="primary" onPress={onClose}>
                  Done
                </Button>
              )}
            </footer>
          )}
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  );
}

type OpenerProps = ComponentProps<typeof Button> & { dialog: (onClose: () => void) => ReactNode };

/** A button, and the dialog that it opens. */
export function DialogButton({ dialog, ...button }: OpenerProps): ReactElement {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button {...button} onPress={() => setIsOpen(true)} />
      {isOpen && dialog(() => setIsOpen(false))}
    </>
  );
}
