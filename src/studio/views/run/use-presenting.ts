import { useEffect, useState } from "react";
import { useClosedByBack } from "../../controls/hooks/use-closed-by-back";
import { type Keys, useKeys } from "./use-keys";

/** Presenting fills the screen, and ends with Escape, with Back, or when full screen does. `keys` work only then. */
export function usePresenting(keys: Keys = {}): [boolean, (isPresenting: boolean) => void] {
  const [isPresenting, setIsPresenting] = useState(false);
  useClosedByBack(isPresenting, () => setIsPresenting(false));
  useKeys(isPresenting ? { ...keys, Escape: () => setIsPresenting(false) } : {});

  useEffect(() => {
    if (!isPresenting) return;
    const ended = new AbortController();
    // The whole page, so that menus and dialogs still show. Where that is refused, as on a phone, the window is filled.
    if (document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(() => undefined);
    document.addEventListener("fullscreenchange", () => setIsPresenting(!!document.fullscreenElement), {
      signal: ended.signal,
    });
    return () => {
      ended.abort();
      if (document.fullscreenElement) void document.exitFullscreen();
    };
  }, [isPresenting]);

  return [isPresenting, setIsPresenting];
}
