import { useEffect, useEffectEvent, useState } from "react";
import { useClosedByBack } from "../../controls/hooks/use-closed-by-back";
import { isTyping } from "../../controls/is-typing";

/** What each key does while presenting, by its `KeyboardEvent.key`. */
type Keys = Partial<Record<string, () => void>>;

/** The control with the focus keeps the keys that work it. */
function isTaken(event: KeyboardEvent): boolean {
  const target = event.target as HTMLElement;
  if (event.ctrlKey || event.metaKey || event.altKey || event.shiftKey || isTyping(event)) return true;
  if (target.closest("select, [role=dialog], [role=menu]")) return true;
  if (event.key === " ") return target.matches("button, input:not([type=range])");
  return event.key.startsWith("Arrow") && target.matches("input");
}

/** Presenting fills the screen, and ends with Escape, with Back, or when full screen does. */
export function usePresenting(keys: Keys): [boolean, (isPresenting: boolean) => void] {
  const [isPresenting, setIsPresenting] = useState(false);
  useClosedByBack(isPresenting, () => setIsPresenting(false));
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const act = event.key === "Escape" ? () => setIsPresenting(false) : keys[event.key];
    if (!act || isTaken(event)) return;
    event.preventDefault();
    act();
  });

  useEffect(() => {
    if (!isPresenting) return;
    const ended = new AbortController();
    const { signal } = ended;
    // The whole page, so that menus and dialogs still show. Where that is refused, the window is filled instead.
    document.documentElement.requestFullscreen().catch(() => undefined);
    document.addEventListener("fullscreenchange", () => setIsPresenting(!!document.fullscreenElement), {
      signal,
    });
    window.addEventListener("keydown", onKey, { signal });
    return () => {
      ended.abort();
      if (document.fullscreenElement) void document.exitFullscreen();
    };
  }, [isPresenting]);

  return [isPresenting, setIsPresenting];
}
