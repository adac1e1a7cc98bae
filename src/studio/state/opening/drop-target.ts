import { useEffect } from "react";
import { create } from "zustand";

/** A screen that asks for a file. `label` is shown while one is dragged over the page. */
export type DropTarget = { label: string; take: (files: File[]) => void };

export const useDropTargets = create<{ target?: DropTarget }>(() => ({}));

/** While the caller is on screen, a table that is dropped on the page goes to it. `target` must be a constant. */
export function useDropTarget(target: DropTarget): void {
  useEffect(() => {
    useDropTargets.setState({ target });
    return () => useDropTargets.setState({ target: undefined });
  }, [target]);
}
