import { type RefObject, useEffect, useRef } from "react";
import { useEditor } from "../../../state/project/editor-state";
import { focusSelectedNode } from "../editing/focus-selected";

/** For the element round a name's field: the cursor goes there when the editor asks for a name. */
export function useNaming(): RefObject<HTMLDivElement | null> {
  const holder = useRef<HTMLDivElement>(null);
  const isNaming = useEditor((state) => state.isNaming);
  useEffect(() => {
    if (!isNaming) return;
    const input = holder.current?.querySelector("input");
    // After the menu or the node that had the focus has let go of it.
    requestAnimationFrame(() => input?.focus());
    input?.select();
    useEditor.setState({ isNaming: false });
  }, [isNaming]);

  // Enter hands the keyboard back to the graph, so that its shortcuts work again.
  useEffect(() => {
    const leave = ({ key, isComposing }: KeyboardEvent) => {
      if (key !== "Enter" || isComposing) return;
      focusSelectedNode();
    };
    holder.current?.querySelector("input")?.addEventListener("keydown", leave);
  }, []);
  return holder;
}
