// What the Model screen is showing and what is selected. None of it is saved with the project, or undoable.
import { create } from "zustand";
import type { Ends } from "../../engine/model/edit/transitions";
import type { Model } from "../../engine/model/model";
import type { NodeId, Procedure, ProcedureId } from "../../engine/model/procedure";
import { useProjectStore } from "../project/store";

export type Selection = { nodes: NodeId[]; edges: Ends[] };

export type SidePanel = "details" | "mining" | "versions" | "problems";

type EditorState = Selection & {
  procedureId?: ProcedureId;
  view: "graph" | "table";
  panel: SidePanel;
  paths?: number;
  folded: string[];
  /** The version that the graph is compared with. */
  comparing?: string;
  /** The nodes passed in a walk through, the present one last. */
  trail?: NodeId[];
  dialog?: "shortcuts" | "insert" | "search" | "remove-hidden";
  /** Counts requests to bring the selection into view, and to put the cursor in its name. */
  reveals: number;
  isNaming: boolean;
};

export const useEditor = create<EditorState>(() => ({
  nodes: [],
  edges: [],
  view: "graph",
  panel: "details",
  folded: [],
  reveals: 0,
  isNaming: false,
}));

useProjectStore.subscribe(({ id }, before) => {
  if (id !== before.id) useEditor.setState(useEditor.getInitialState(), true);
});

/** What the parts of the screen are handed: the model on show, and its open procedure. */
export type Open = { model: Model; procedure: Procedure };

export function openIn(model: Model, id = useEditor.getState().procedureId): Open {
  return { model, procedure: model.procedures.find((each) => each.id === id) ?? model.procedures[0] };
}

export function select({ nodes = [], edges = [] }: Partial<Selection>): void {
  useEditor.setState({ nodes, edges, ...(nodes.length + edges.length > 0 && { panel: "details" }) });
}

/** Selects, and brings into view. */
export function goTo(selection: Partial<Selection>): void {
  select(selection);
  useEditor.setState(({ reveals }) => ({ reveals: reveals + 1 }));
}

export function openProcedure(procedureId: ProcedureId): void {
  useEditor.setState({ procedureId, nodes: [], edges: [], folded: [], paths: undefined });
}

export function toggleFold(cycle: string): void {
  useEditor.setState(({ folded }) => ({
    folded: folded.includes(cycle) ? folded.filter((id) => id !== cycle) : [...folded, cycle],
    nodes: [],
    edges: [],
  }));
}

export function closeDialog(): void {
  useEditor.setState({ dialog: undefined });
}
