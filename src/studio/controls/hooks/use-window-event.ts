import { useEffect, useEffectEvent } from "react";

/** Listens for as long as the component is mounted, always with its latest `handle`. */
export function useWindowEvent<Type extends keyof WindowEventMap>(
  type: Type,
  handle: (event: WindowEventMap[Type]) => void,
): void {
  const listener = useEffectEvent(handle);
  useEffect(() => {
    window.addEventListener(type, listener);
    return () => window.removeEventListener(type, listener);
  }, [type]);
}
