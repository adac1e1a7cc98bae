import type { ReactElement } from "react";
import { Dialog } from "../../controls/dialog";
import { useWindowEvent } from "../../controls/hooks/use-window-event";
import { isTyping } from "../../controls/is-typing";
import { closeDialog } from "../../state/project/editor-state";
import { ALL_COMMANDS, COMMANDS, type Context, commandsFor } from "./editing/commands";

function keysOf({ key, ctrlKey, metaKey }: KeyboardEvent): string {
  const name = key === "Backspace" ? "Delete" : key.length === 1 ? key.toUpperCase() : key;
  return ctrlKey || metaKey ? `Ctrl+${name}` : name;
}

export function useShortcuts(context: Context): void {
  useWindowEvent("keydown", (event) => {
    const isElsewhere = (event.target as Element).closest("select, [role=dialog], [role=menu]");
    if (isTyping(event) || isElsewhere || event.altKey || event.repeat) return;
    const command = commandsFor(context).find(({ keys }) => keys === keysOf(event));
    if (!command || (command === COMMANDS.copy && getSelection()?.toString())) return;
    event.preventDefault();
    command.run(context);
  });
}

export function shownKeys(keys: string): string {
  return navigator.userAgent.includes("Mac") ? keys.replace("Ctrl+", "⌘") : keys;
}

const GESTURES = [
  ["Undo", "Ctrl+Z"],
  ["Redo", "Ctrl+Shift+Z"],
  ["Move the selection", "Arrow keys"],
  ["Add to the selection", "Shift+click"],
  ["Select an area", "Shift+drag"],
  ["Add a task there", "Double-click the page"],
  ["Rename a node", "Double-click it"],
  ["Move a task to a section", "Drag it there"],
  ["Draw a transition", "Drag a node’s dot"],
  ["Reconnect a transition", "Drag either end"],
  ["Zoom", "Ctrl+scroll"],
  ["All that applies", "Right-click"],
];

export function ShortcutSheet(): ReactElement {
  const keyed = ALL_COMMANDS.flatMap(({ label, keys }) => (keys ? [[label, keys]] : []));
  return (
    <Dialog title="Shortcuts" wide onClose={closeDialog}>
      <dl className="shortcuts">
        {[...keyed, ...GESTURES].map(([label, keys]) => (
          <div key={label} className="row">
            <dt className="grow">{label}</dt>
            <dd>
              <kbd>{shownKeys(keys)}</kbd>
            </dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
