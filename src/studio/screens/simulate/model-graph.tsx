import type { ReactElement } from "react";
import { useShallow } from "zustand/react/shallow";
import { graphViewOf, useEditor } from "../../state/project/editor-state";
import type { LitProps } from "../../views/graph/lit-graph";
import { LiveGraph } from "../../views/graph/live-graph";

/** The graph beside the stage, with the sections that the Model tab has open. */
export function ModelGraph(props: LitProps): ReactElement {
  return <LiveGraph {...props} view={useEditor(useShallow(graphViewOf))} />;
}
