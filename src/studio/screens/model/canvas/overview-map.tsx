import { MiniMap, useViewportStore } from "@xyflow/react";
import { type ReactNode, useMemo } from "react";
import { type Picture, pictureBounds } from "../../../views/graph/drawing/picture";
import type { FlowNode } from "../../../views/graph/elements";

const FEW_NODES = 12;

function colourOf(node: FlowNode): string {
  return node.type === "frame" ? "var(--accent-soft)" : (node.data.colour ?? "var(--text-soft)");
}

/** Shown only while the graph is larger than the view, since it covers a corner. */
export function OverviewMap({ picture }: { picture: Picture }): ReactNode {
  const { width, height } = useMemo(() => pictureBounds(picture), [picture]);
  const isNeeded = useViewportStore(
    (view) => width * view.transform[2] > view.width || height * view.transform[2] > view.height,
  );
  return (
    isNeeded &&
    picture.nodes.length > FEW_NODES && (
      <MiniMap<FlowNode> pannable zoomable style={{ width: 120, height: 90 }} nodeColor={colourOf} />
    )
  );
}
