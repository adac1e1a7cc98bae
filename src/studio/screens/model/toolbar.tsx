import {
  ChevronRight,
  FoldVertical,
  Maximize2,
  Minimize2,
  Table2,
  UnfoldVertical,
  Workflow,
} from "lucide-react";
import { Fragment, type ReactElement } from "react";
import type { Model } from "../../../engine/model/model";
import { sectionsOf } from "../../../engine/model/outline/sections";
import type { Procedure } from "../../../engine/model/procedure";
import { leadsTo } from "../../../engine/model/procedure";
import { Button, IconButton } from "../../controls/button";
import { Segmented } from "../../controls/fields/segmented";
import { Select } from "../../controls/fields/select";
import { Switch } from "../../controls/fields/switch";
import { openProcedure, useEditor } from "../../state/project/editor-state";
import type { Drawing } from "../../views/graph/drawing/drawing";
import { COMMANDS, type Command, type Context } from "./editing/commands";

const VIEWS = [
  { value: "graph", label: "Graph", icon: Workflow },
  { value: "table", label: "Table", icon: Table2 },
] as const;

/** From the main procedure down to this one. */
function wayDown(model: Model, procedure: Procedure): Procedure[] {
  const task = model.tasks.find(({ opens }) => opens === procedure.id);
  const parent = model.procedures.find(({ nodes }) =>
    nodes.some((node) => node.kind === "task" && node.task === task?.id),
  );
  return [...(parent ? wayDown(model, parent) : []), procedure];
}

function Whereabouts({ model, procedure }: Context): ReactElement {
  const way = wayDown(model, procedure);
  const loose = model.procedures.filter(({ id }) => !model.tasks.some(({ opens }) => opens === id));
  return (
    <nav className="row grow model-whereabouts" aria-label="Procedures">
      {model.routine && (
        <>
          <button type="button" className="link" onClick={() => openProcedure()}>
            Daily routine
          </button>
          <ChevronRight size={14} aria-hidden />
        </>
      )}
      {loose.length > 1 && (
        <Select
          label="Procedure"
          hideLabel
          value={way[0].id}
          options={loose.map(({ id, name }) => ({ value: id, label: name }))}
          onChange={openProcedure}
        />
      )}
      {way.slice(0, -1).map(({ id, name }) => (
        <Fragment key={id}>
          <button type="button" className="link" onClick={() => openProcedure(id)}>
            {name}
          </button>
          <ChevronRight size={14} aria-hidden />
        </Fragment>
      ))}
      {way.length > 1 && <strong aria-current="location">{procedure.name}</strong>}
    </nav>
  );
}

/** The choices of how much of the graph to see. */
function Outlining({ model, procedure, drawing }: Context & { drawing: Drawing }): ReactElement {
  const { folded, collapsesRepeats } = useEditor();
  const sections = sectionsOf(model, procedure).map(({ id }) => id);
  const loops = procedure.cycles.flatMap(({ id, nodes }) => (nodes.length > 1 ? id : []));
  const isFolded = loops.some((id) => folded.includes(id));
  const isOpen = Boolean(drawing.open?.length);
  const repeats =
    collapsesRepeats ||
    procedure.nodes.some((node) => node.kind === "task" && leadsTo(node, node.id)) ||
    [...drawing.edges, ...drawing.hidden].some(({ transition: { from, to } }) => from === to);
  const afresh = { nodes: [], edges: [], paths: undefined };
  return (
    <>
      {repeats && (
        <Switch
          isOn={collapsesRepeats}
          onChange={(isOn) => useEditor.setState({ collapsesRepeats: isOn, edges: [] })}
        >
          Collapse repeats
        </Switch>
      )}
      {sections.length > 0 && (
        <Switch
          isOn={drawing.open !== undefined}
          onChange={(isOn) => useEditor.setState({ ...afresh, showsSections: isOn, opened: [] })}
        >
          Sections
        </Switch>
      )}
      {drawing.open ? (
        <IconButton
          size="small"
          icon={isOpen ? Minimize2 : Maximize2}
          label={isOpen ? "Close all sections" : "Open all sections"}
          onPress={() => useEditor.setState({ ...afresh, opened: isOpen ? [] : sections })}
        />
      ) : (
        loops.length > 0 && (
          <IconButton
            size="small"
            icon={isFolded ? UnfoldVertical : FoldVertical}
            label={isFolded ? "Unfold all loops" : "Fold all loops"}
            onPress={() => useEditor.setState({ folded: isFolded ? [] : loops, nodes: [], edges: [] })}
          />
        )
      )}
    </>
  );
}

export function Toolbar({ context, drawing }: { context: Context; drawing: Drawing }): ReactElement {
  const view = useEditor((state) => state.view);
  const props = ({ icon, applies, run }: Command) => ({
    icon,
    size: "small" as const,
    variant: "quiet" as const,
    isDisabled: applies && !applies(context),
    onPress: () => run(context),
  });
  return (
    <div className="row toolbar model-toolbar">
      <Segmented
        label="View"
        value={view}
        options={VIEWS}
        onChange={(chosen) => useEditor.setState({ view: chosen })}
      />
      <Button {...props(COMMANDS.addTask)} aria-label={COMMANDS.addTask.label}>
        Task
      </Button>
      <Button {...props(COMMANDS.addPoint)} aria-label={COMMANDS.addPoint.label}>
        Decision point
      </Button>
      <Whereabouts {...context} />
      {view === "graph" && <Outlining {...context} drawing={drawing} />}
      <Button {...props(COMMANDS.walk)}>{COMMANDS.walk.label}</Button>
      {[COMMANDS.find, COMMANDS.zoom, COMMANDS.layOut, COMMANDS.help].map((command) => (
        <IconButton key={command.label} {...props(command)} label={command.label} />
      ))}
    </div>
  );
}
