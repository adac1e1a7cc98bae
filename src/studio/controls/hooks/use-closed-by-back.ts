import { useEffect, useEffectEvent } from "react";

/** How to close each thing that covers the screen, the topmost last. */
const layers: (() => void)[] = [];

/** While `isOpen`, the browser's Back and Forward call `close` and go nowhere. Without it they do nothing. */
export function useClosedByBack(isOpen: boolean, close: (() => void) | undefined): void {
  const onBack = useEffectEvent(() => close?.());
  useEffect(() => {
    if (!isOpen) return;
    const layer = () => onBack();
    layers.push(layer);
    return () => void layers.splice(layers.indexOf(layer), 1);
  }, [isOpen]);
}

/** False if nothing covers the screen. */
export function closeTopLayer(): boolean {
  const close = layers.at(-1);
  close?.();
  return close !== undefined;
}
