import { type ReactElement, useRef } from "react";
import { Popover } from "react-aria-components";
import type { Point } from "../../../diagram/geometry";
import { MenuList } from "../../controls/menu";
import { COMMANDS, type Command, type Context, commandsFor, hasSelection } from "./editing/commands";
import { shownKeys } from "./shortcuts";

type Props = { at: Point; context: Context; onClose: () => void };

export function ContextMenu({ at, context, onClose }: Props): ReactElement {
  const anchor = useRef<HTMLSpanElement>(null);
  const belongs = (command: Command) =>
    !hasSelection() || (command.applies && command !== COMMANDS.selectNone);
  const actions = commandsFor(context)
    .filter(belongs)
    .map(({ label, icon, keys, run }) => ({
      label,
      icon,
      keys: keys && shownKeys(keys),
      run: () => run(context),
    }));
  return (
    <>
      <span ref={anchor} style={{ position: "fixed", left: at.x, top: at.y }} />
      <Popover
        className="popover"
        triggerRef={anchor}
        isOpen
        onOpenChange={onClose}
        placement="right top"
        offset={2}
      >
        <MenuList actions={actions} aria-label="Edit" autoFocus onClose={onClose} />
      </Popover>
    </>
  );
}
