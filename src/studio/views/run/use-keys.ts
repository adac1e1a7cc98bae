import { useWindowEvent } from "../../controls/hooks/use-window-event";
import { isTyping } from "../../controls/is-typing";

/** What each key does, by its `KeyboardEvent.key`. */
export type Keys = Partial<Record<string, () => void>>;

const PRESSED = "button, a, summary, [role=tab]";

/** The control with the focus keeps the keys that work it. */
function isTaken(event: KeyboardEvent): boolean {
  const target = event.target as HTMLElement;
  if (event.ctrlKey || event.metaKey || event.altKey || event.shiftKey || isTyping(event)) return true;
  if (target.closest("[role=dialog], [role=menu]")) return true;
  if (event.key === "Enter") return target.matches(PRESSED);
  // A remote must work though a list was the last thing clicked.
  if (target.matches("select")) return !event.key.startsWith("Page");
  if (event.key === " ") return target.matches(`${PRESSED}, input:not([type=range])`);
  return event.key.startsWith("Arrow") && target.matches("input, [role=tab]");
}

/** Keys that work wherever the focus is, as a presenter's remote needs. */
export function useKeys(keys: Keys): void {
  useWindowEvent("keydown", (event) => {
    const act = keys[event.key];
    if (!act || event.defaultPrevented || isTaken(event)) return;
    event.preventDefault();
    act();
  });
}
