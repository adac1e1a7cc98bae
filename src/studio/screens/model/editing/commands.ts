// Everything that can be done to the selection. The panel's buttons, the context menu, the keys and the help sheet
// all come from this one list.
import {
  ArrowDownToLine,
  BetweenHorizontalStart,
  ClipboardPaste,
  Copy,
  CopyPlus,
  Focus,
  Footprints,
  GitMerge,
  Group,
  Keyboard,
  Layers,
  LayoutGrid,
  type LucideIcon,
  Maximize2,
  Minimize2,
  PencilLine,
  Plus,
  Repeat,
  Scissors,
  Search,
  Split,
  SquareDashed,
  Trash2,
  Undo2,
  Ungroup,
  X,
} from "lucide-react";
import { type Clip, copyNodes, paste } from "../../../../engine/model/edit/clipboard";
import { inTurn } from "../../../../engine/model/edit/editing";
import { groupingOf } from "../../../../engine/model/edit/groupable";
import {
  addDecisionPoint,
  addTask,
  deleteNodes,
  forgetPositions,
  groupNodes,
  insertTask,
  makeDecisionPoint,
  makeLoop,
  mergeTasks,
} from "../../../../engine/model/edit/nodes";
import { arrangeSections, dissolveSection } from "../../../../engine/model/edit/sections";
import { type Ends, removeTransitions } from "../../../../engine/model/edit/transitions";
import { keptNodes, type ShownSection, sectionsOf } from "../../../../engine/model/outline/sections";
import {
  END,
  leadsTo,
  type NodeId,
  nodeOf,
  type ProcedureNode,
  START,
} from "../../../../engine/model/procedure";
import {
  goTo,
  type Open,
  openProcedure,
  type Selection,
  select,
  toggleSection,
  useEditor,
} from "../../../state/project/editor-state";
import { forgetLayout, layoutName } from "../../../views/graph/layout/layout-memory";
import { apply, applyAndName } from "./apply";
import { focusSelectedNode } from "./focus-selected";
import { placedAt, useCanvas } from "./placing";
import { makeAndNameSection } from "./sections";

/**
 * The selection without whatever has since gone. `steps` leaves out Start and End, which cannot be changed, and ends with
 * the nodes that were merged into the others.
 */
export type Context = Open & {
  nodes: ProcedureNode[];
  steps: NodeId[];
  edges: Ends[];
  sections: ShownSection[];
};

export function contextOf(open: Open, selection: Selection): Context {
  const nodes = selection.nodes.flatMap((id) => nodeOf(open.procedure, id) ?? []);
  const edges = selection.edges.filter(({ from, to }) => {
    const source = nodeOf(open.procedure, from);
    return source && leadsTo(source, to);
  });
  const chosen = nodes.flatMap(({ id }) => (id === START || id === END ? [] : id));
  const merged = [...keptNodes(open.procedure)].flatMap(([id, kept]) => (chosen.includes(kept) ? id : []));
  const sections = sectionsOf(open.model, open.procedure).filter(({ id }) =>
    selection.nodes.includes(id as NodeId),
  );
  return { ...open, nodes, edges, sections, steps: [...new Set([...chosen, ...merged])] };
}

export type Command = {
  label: string;
  icon: LucideIcon;
  /** As the help sheet shows it. "Ctrl" stands for Command on a Mac. */
  keys?: string;
  /** It gets a button in the panel. */
  isOffered?: boolean;
  applies?: (context: Context) => boolean;
  run: (context: Context) => void;
};

let clip: Clip | undefined;

/** A folded loop or an arrow between sections counts too, though it is no part of the model. */
export function hasSelection(): boolean {
  const { nodes, edges } = useEditor.getState();
  return nodes.length + edges.length > 0;
}

const hasSteps = ({ steps }: Context) => steps.length > 0;
const only = ({ nodes }: Context) => (nodes.length === 1 ? nodes[0] : undefined);

/** The section, if it is all that is selected. */
export const onlySection = ({ nodes, sections }: Context): ShownSection | undefined =>
  nodes.length === 0 && sections.length === 1 ? sections[0] : undefined;

/** Those that are selected, and those of the sections that are. */
export function tasksIn({ nodes, sections }: Context): NodeId[] {
  return [
    ...nodes.flatMap(({ id, kind }) => (kind === "task" ? id : [])),
    ...sections.flatMap(({ tasks }) => tasks),
  ];
}

const hasSeveralSteps = ({ nodes }: Context) =>
  nodes.filter(({ id }) => id !== START && id !== END).length > 1;

/** Why the selected steps cannot become a sub-procedure, if there are several and they cannot. */
export function objectionToGrouping(context: Context): string | undefined {
  const grouping = hasSeveralSteps(context) && groupingOf(context.model, context.procedure, context.steps);
  return grouping && "objection" in grouping ? grouping.objection : undefined;
}

function sectionToggle(label: string, icon: LucideIcon, isForOpen: boolean): Command {
  return {
    label,
    icon,
    keys: "O",
    isOffered: true,
    applies: (context) =>
      onlySection(context) !== undefined &&
      useEditor.getState().opened.includes(context.sections[0].id) === isForOpen,
    run({ sections }) {
      toggleSection(sections[0].id);
      focusSelectedNode();
    },
  };
}

function openedBy(context: Context) {
  const node = only(context);
  return context.model.tasks.find(({ id }) => node?.kind === "task" && id === node.task)?.opens;
}

function copy({ model, procedure, steps }: Context): void {
  clip = copyNodes(model, procedure, steps);
}

function remove({ steps, edges }: Context): void {
  // Sweeping over nodes also selects their transitions, which must stay to be joined up.
  const loose = edges.filter(({ from, to }) => !steps.includes(from) && !steps.includes(to));
  apply("Delete", inTurn(removeTransitions(loose), deleteNodes(steps)));
  select({});
}

export const COMMANDS = {
  addTask: {
    label: "Add a task",
    icon: Plus,
    keys: "T",
    run: () => applyAndName("Add task", placedAt(addTask({}))),
  },
  addPoint: {
    label: "Add a decision point",
    icon: Split,
    keys: "D",
    run: () => applyAndName("Add decision point", placedAt(addDecisionPoint())),
  },
  open: {
    label: "Open the sub-procedure",
    icon: Layers,
    keys: "O",
    isOffered: true,
    applies: (context) => openedBy(context) !== undefined,
    run: (context) => openProcedure(openedBy(context) ?? context.procedure.id),
  },
  openSection: sectionToggle("Open the section", Maximize2, false),
  closeSection: sectionToggle("Close the section", Minimize2, true),
  rename: {
    label: "Rename",
    icon: PencilLine,
    keys: "F2",
    applies: (context) =>
      (hasSteps(context) && context.nodes.length === 1) || onlySection(context) !== undefined,
    run: () => useEditor.setState({ isNaming: true, panel: "details" }),
  },
  insertBefore: {
    label: "Insert a task before…",
    icon: ArrowDownToLine,
    keys: "I",
    isOffered: true,
    applies: (context) => (only(context)?.kind ?? "start") !== "start",
    run: () => useEditor.setState({ dialog: "insert" }),
  },
  insertOn: {
    label: "Insert a task here",
    icon: BetweenHorizontalStart,
    keys: "I",
    isOffered: true,
    applies: ({ nodes, edges }) => nodes.length === 0 && edges.length === 1,
    run: ({ edges: [{ from, to }] }) => applyAndName("Insert task", insertTask({}, { node: to, from })),
  },
  decide: {
    label: "Make a decision point",
    icon: Split,
    isOffered: true,
    applies(context) {
      const node = only(context);
      if (!node || !("exits" in node)) return false;
      return node.exits.length !== 1 || nodeOf(context.procedure, node.exits[0].to)?.kind !== "decision";
    },
    run: ({ nodes }) => applyAndName("Make decision point", makeDecisionPoint(nodes[0].id)),
  },
  undecide: {
    label: "Turn into a plain branch",
    icon: Undo2,
    isOffered: true,
    applies: (context) => only(context)?.kind === "decision",
    run: ({ steps }) => apply("Turn into a plain branch", deleteNodes(steps)),
  },
  merge: {
    label: "Merge",
    icon: GitMerge,
    keys: "M",
    isOffered: true,
    applies: ({ nodes }) => nodes.length > 1 && nodes.every(({ kind }) => kind === "task"),
    run({ steps }) {
      apply("Merge tasks", mergeTasks(steps));
      goTo({ nodes: steps.slice(0, 1) });
    },
  },
  loop: {
    label: "Make a loop",
    icon: Repeat,
    keys: "L",
    isOffered: true,
    applies: ({ nodes }) => nodes.some(({ kind }) => kind === "task"),
    run: ({ steps }) => applyAndName("Make loop", makeLoop(steps)),
  },
  group: {
    label: "Group into a sub-procedure",
    icon: Layers,
    keys: "Ctrl+G",
    isOffered: true,
    applies: (context) => hasSeveralSteps(context) && !objectionToGrouping(context),
    run: ({ steps }) => applyAndName("Group", groupNodes(steps)),
  },
  section: {
    label: "Make a section",
    icon: Group,
    keys: "S",
    isOffered: true,
    applies: (context) => !onlySection(context) && tasksIn(context).length > 1,
    run: (context) => makeAndNameSection(tasksIn(context)),
  },
  dissolve: {
    label: "Dissolve the section",
    icon: Ungroup,
    isOffered: true,
    applies: (context) => onlySection(context) !== undefined,
    run({ sections: [{ id, tasks }] }) {
      apply("Dissolve section", dissolveSection(id));
      goTo({ nodes: tasks });
    },
  },
  duplicate: {
    label: "Duplicate",
    icon: CopyPlus,
    keys: "Ctrl+D",
    isOffered: true,
    applies: hasSteps,
    run: ({ model, procedure, steps }) =>
      goTo({ nodes: apply("Duplicate", placedAt(paste(copyNodes(model, procedure, steps)))) }),
  },
  copy: { label: "Copy", icon: Copy, keys: "Ctrl+C", applies: hasSteps, run: copy },
  cut: {
    label: "Cut",
    icon: Scissors,
    keys: "Ctrl+X",
    applies: hasSteps,
    run(context) {
      copy(context);
      remove(context);
    },
  },
  paste: {
    label: "Paste",
    icon: ClipboardPaste,
    keys: "Ctrl+V",
    applies: () => clip !== undefined,
    run: () => clip && goTo({ nodes: apply("Paste", placedAt(paste(clip))) }),
  },
  remove: {
    label: "Delete",
    icon: Trash2,
    keys: "Delete",
    isOffered: true,
    applies: ({ steps, edges }) => steps.length + edges.length > 0,
    run: remove,
  },
  zoom: {
    label: "Zoom to the selection",
    icon: Focus,
    keys: "Z",
    applies: hasSelection,
    run: () => useEditor.setState(({ zooms }) => ({ zooms: zooms + 1 })),
  },
  selectAll: {
    label: "Select all",
    icon: SquareDashed,
    keys: "Ctrl+A",
    run: ({ procedure }) => select({ nodes: procedure.nodes.map(({ id }) => id) }),
  },
  selectNone: {
    label: "Select nothing",
    icon: X,
    keys: "Escape",
    applies: hasSelection,
    run: () => select({}),
  },
  find: { label: "Find", icon: Search, keys: "Ctrl+F", run: () => useEditor.setState({ dialog: "search" }) },
  layOut: {
    label: "Lay out again",
    icon: LayoutGrid,
    run(context) {
      const open = useCanvas.getState().picture?.open;
      apply("Lay out again", open ? arrangeSections(open) : forgetPositions());
      forgetLayout(layoutName(context));
    },
  },
  walk: {
    label: "Walk through",
    icon: Footprints,
    keys: "W",
    run: () => useEditor.setState({ trail: [START], view: "graph", nodes: [], edges: [], folded: [] }),
  },
  help: {
    label: "Shortcuts",
    icon: Keyboard,
    keys: "?",
    run: () => useEditor.setState({ dialog: "shortcuts" }),
  },
} satisfies Record<string, Command>;

export const ALL_COMMANDS: Command[] = Object.values(COMMANDS);

export function commandsFor(context: Context): Command[] {
  return ALL_COMMANDS.filter(({ applies }) => applies?.(context) ?? true);
}
