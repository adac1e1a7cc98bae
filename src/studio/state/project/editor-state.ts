import type { Ends } from "../../../engine/model/edit/transitions";
import type { Model } from "../../../engine/model/model";
import { sectionsHolding } from "../../../engine/model/outline/sections";
import type { NodeId, Procedure, ProcedureId } from "../../../engine/model/procedure";
import { currentModel } from "./current-model";
import { createProjectState } from "./project-state";

export type Selection = { nodes: NodeId[]; edges: Ends[] };

export type SidePanel = "details" | "habits" | "mining" | "versions" | "problems";

/** How the graph is seen, here, beside the stage and in exports. */
type GraphView = {
  /** Until the user chooses, sections are shown where they are needed. */
  showsSections?: boolean;
  /** Ids of the open sections. */
  opened: string[];
  collapsesRepeats: boolean;
};

type EditorState = Selection &
  GraphView & {
    procedureId?: ProcedureId;
    view: "graph" | "table";
    panel: SidePanel;
    paths?: number;
    folded: string[];
    /** The version that the graph is compared with. */
    comparing?: string;
    /** In a walk through: the node just left, if any, and the present one. */
    trail?: NodeId[];
    dialog?: "shortcuts" | "insert" | "search";
    /** The rule to open in the selected decision point; null for `otherwise`. */
    rule?: string | null;
    /** Counts of the requests to bring the selection into view, and to fill the view with it. */
    reveals: number;
    zooms: number;
    /** Asks for the cursor to go to the selected node's name. */
    isNaming: boolean;
  };

export const useEditor = createProjectState<EditorState>({
  nodes: [],
  edges: [],
  view: "graph",
  panel: "details",
  folded: [],
  opened: [],
  collapsesRepeats: false,
  reveals: 0,
  zooms: 0,
  isNaming: false,
});

export function graphViewOf({ showsSections, opened, collapsesRepeats }: GraphView): GraphView {
  return { showsSections, opened, collapsesRepeats };
}

/** What the parts of the screen are handed: the model on show, and its open procedure. */
export type Open = { model: Model; procedure: Procedure };

export function openIn(model: Model, id = useEditor.getState().procedureId): Open {
  return { model, procedure: model.procedures.find((each) => each.id === id) ?? model.procedures[0] };
}

export function select({ nodes = [], edges = [] }: Partial<Selection>): void {
  useEditor.setState({
    nodes,
    edges,
    rule: undefined,
    ...(nodes.length + edges.length > 0 && { panel: "details" }),
  });
}

/** Selects, and brings into view. */
export function goTo(selection: Partial<Selection>, procedureId = useEditor.getState().procedureId): void {
  const model = currentModel();
  const ids = [...(selection.nodes ?? []), ...(selection.edges ?? []).flatMap(({ from, to }) => [from, to])];
  const cycles = model ? openIn(model, procedureId).procedure.cycles : [];
  const hiding = cycles.flatMap(({ id, nodes }) => (nodes.some((node) => ids.includes(node)) ? id : []));
  const holding = model ? sectionsHolding(model, openIn(model, procedureId).procedure, ids) : [];
  const shut = holding.map(({ id }) => id).filter((id) => !useEditor.getState().opened.includes(id));
  select(selection);
  useEditor.setState(({ reveals, folded, opened }) => ({
    opened: shut.length > 0 ? [...opened, ...shut] : opened,
    procedureId,
    reveals: reveals + 1,
    folded: folded.some((id) => hiding.includes(id)) ? folded.filter((id) => !hiding.includes(id)) : folded,
  }));
}

/** With none, the routine is shown, or else the main procedure. */
export function openProcedure(procedureId?: ProcedureId): void {
  useEditor.setState({ procedureId, nodes: [], edges: [], folded: [], paths: undefined });
}

export function toggleFold(cycle: string): void {
  useEditor.setState(({ folded }) => ({
    folded: folded.includes(cycle) ? folded.filter((id) => id !== cycle) : [...folded, cycle],
    nodes: [],
    edges: [],
  }));
}

/** A section that was selected stays so. Anything else may be about to go out of sight. */
export function toggleSection(section: string): void {
  useEditor.setState(({ opened, nodes }) => ({
    opened: opened.includes(section) ? opened.filter((id) => id !== section) : [...opened, section],
    nodes: nodes.filter((id) => id === section),
    edges: [],
    paths: undefined,
  }));
}

/** Shows the changes since a version, on the graph and as a list. */
export function compareWith(version: string): void {
  useEditor.setState({ comparing: version, panel: "versions", view: "graph", folded: [] });
}

export function closeDialog(): void {
  useEditor.setState({ dialog: undefined });
}
