import { ViewportPortal } from "@xyflow/react";
import { type ReactElement, useEffect, useRef } from "react";
import { centreOf } from "../../../../diagram/geometry";
import { TextField } from "../../../controls/fields/text-field";
import type { Picture } from "../../../views/graph/drawing/picture";
import { focusSelectedNode } from "../editing/focus-selected";

type Props = { drawn: Picture["nodes"][number]; onCommit: (typed: string) => void; onDone: () => void };

const NARROWEST = 200;

/** A field that lies over a node. Enter or a click elsewhere keeps what was typed, and Escape discards it. */
export function NameOnNode({ drawn, onCommit, onDone }: Props): ReactElement {
  const holder = useRef<HTMLFormElement>(null);
  useEffect(() => {
    const input = holder.current?.querySelector("input");
    input?.focus({ preventScroll: true });
    input?.select();
  }, []);

  const { x, y } = centreOf(drawn);
  return (
    <ViewportPortal>
      <form
        ref={holder}
        className="name-on-node nopan nokey"
        style={{ left: x, top: y, width: Math.max(NARROWEST, drawn.width) }}
        onBlur={onDone}
        // Handing the keyboard back to the node makes the graph's shortcuts work again.
        onKeyDownCapture={({ key }) => key === "Escape" && focusSelectedNode()}
        onSubmit={(event) => {
          event.preventDefault();
          focusSelectedNode();
        }}
      >
        <TextField label="New name" hideLabel value={drawn.label} onCommit={onCommit} />
      </form>
    </ViewportPortal>
  );
}
