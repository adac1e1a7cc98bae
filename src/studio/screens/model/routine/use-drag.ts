import { type DOMAttributes, useRef } from "react";
import { useMove } from "react-aria";
import { commitPreview } from "../editing/routine-state";

/** How far a drag has gone: in pixels, or in presses of the arrow keys. */
export type Travel = { x: number; y: number; isKeyboard: boolean };

/** Props for something that pointer and arrow keys move. `preview` is given `value` as it was when the drag began. */
export function useDrag<Value>(
  label: string,
  value: Value,
  preview: (from: Value, travel: Travel) => void,
): DOMAttributes<HTMLElement> {
  const drag = useRef({ from: value, x: 0, y: 0 });
  return useMove({
    onMoveStart() {
      drag.current = { from: value, x: 0, y: 0 };
    },
    onMove({ deltaX, deltaY, pointerType }) {
      const { current } = drag;
      current.x += deltaX;
      current.y += deltaY;
      preview(current.from, { x: current.x, y: current.y, isKeyboard: pointerType === "keyboard" });
    },
    onMoveEnd: () => commitPreview(label),
  }).moveProps;
}
