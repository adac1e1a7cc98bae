import { UnfoldVertical } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { withMerged } from "../../../../engine/model/edit/join";
import { setNote } from "../../../../engine/model/edit/nodes";
import { problemsOf } from "../../../../engine/model/edit/problems";
import { nodeName, nodeNames } from "../../../../engine/model/names";
import type { Cycle, ProcedureNode } from "../../../../engine/model/procedure";
import { boxOf, nodeOf } from "../../../../engine/model/procedure";
import { counted, listed } from "../../../../engine/text";
import { Button, IconButton } from "../../../controls/button";
import { TextField } from "../../../controls/fields/text-field";
import { Section } from "../../../controls/section";
import { type Open, toggleFold, useEditor } from "../../../state/project/editor-state";
import { arrowIdOf } from "../../../views/graph/drawing/drawing";
import { edgeIdOf } from "../../../views/graph/drawing/pooling";
import { apply } from "../editing/apply";
import {
  COMMANDS,
  type Context,
  commandsFor,
  objectionToGrouping,
  onlySection,
  tasksIn,
} from "../editing/commands";
import { useCanvas } from "../editing/placing";
import { CycleEvidence } from "../evidence/cycle-evidence";
import { ArrowPanel } from "./arrow-panel";
import { DecisionPanel } from "./decision-panel";
import { EdgePanel } from "./edge-panel";
import { ExitList } from "./exit-list";
import { ListOrigin } from "./list-evidence";
import { NameField } from "./name-field";
import { Overview } from "./overview";
import { ProblemNotice } from "./problems-panel";
import { SectionChoice, SectionPanel } from "./section-panel";
import { TaskPanel } from "./task-panel";
import "./inspector.css";

function LoopSection({ model, procedure, cycle }: Open & { cycle: Cycle }): ReactNode {
  const names = nodeNames(model, procedure);
  return (
    cycle.evidence && (
      <Section title={`Loop: ${listed(cycle.nodes.map((id) => names.get(id) ?? ""))}`}>
        <CycleEvidence model={model} cycle={cycle} />
      </Section>
    )
  );
}

function NodePanel({ node, ...open }: Open & { node: ProcedureNode }): ReactElement {
  const { model, procedure } = open;
  const task = model.tasks.find(({ id }) => node.kind === "task" && id === node.task);
  const problems = problemsOf(model).filter(
    (each) => each.procedure === procedure.id && each.node === node.id,
  );
  const parts = withMerged(procedure, boxOf(procedure, node.id));
  // Until a new node is joined up, nothing else about it matters.
  const stranded = problems.filter(({ kind }) => kind === "unreachable");
  return (
    <>
      {task || node.kind === "decision" ? (
        <NameField {...open} node={node} />
      ) : (
        <h2>{nodeName(model, node)}</h2>
      )}
      {(stranded.length > 0 ? stranded : problems).map((problem) => (
        <ProblemNotice key={problem.message} problem={problem} />
      ))}
      {node.kind === "decision" && <DecisionPanel {...open} point={node} />}
      {"exits" in node &&
        parts.map((id) => {
          const part = nodeOf(procedure, id);
          const where =
            part?.kind === "task" && part.merged ? ` where it was “${part.merged.formerName}”` : "";
          return (
            <Section
              key={id}
              title={`What comes next${where}`}
              aside={<ListOrigin {...open} list={{ node: id }} />}
            >
              <ExitList {...open} list={{ node: id }} />
            </Section>
          );
        })}
      {task && !task.opens && <TaskPanel model={model} task={task} nodes={parts} />}
      {procedure.cycles.map(
        (cycle) => cycle.decisionPoint === node.id && <LoopSection key={cycle.id} {...open} cycle={cycle} />,
      )}
      {task && <SectionChoice {...open} tasks={[parts[0]]} />}
      <Section title="Note">
        <TextField
          label="Note"
          hideLabel
          multiline
          placeholder="What a colleague should know about this step"
          value={node.note ?? ""}
          onCommit={(note) => apply("Change note", setNote(node.id, note))}
        />
      </Section>
    </>
  );
}

function Subject({ context }: { context: Context }): ReactElement {
  const { model, procedure, nodes, edges, sections } = context;
  const picture = useCanvas((state) => state.picture);
  const chosen = useEditor((state) => state.edges);
  const folded = useEditor((state) => procedure.cycles.find(({ id }) => id === state.nodes[0]));
  const open = { model, procedure };
  const section = onlySection(context);
  if (section) return <SectionPanel {...open} section={section} />;
  if (nodes.length === 1 && sections.length === 0) return <NodePanel {...open} node={nodes[0]} />;
  if (nodes.length === 0 && edges.length === 1) return <EdgePanel {...open} ends={edges[0]} />;
  const arrow = picture?.edges.find(
    ({ id }) => chosen.length > 0 && chosen.every((ends) => arrowIdOf(picture, ends) === id),
  );
  if (picture && arrow && nodes.length === 0)
    return <ArrowPanel {...open} picture={picture} arrow={arrow.transition} />;
  const boxes = nodes.length + sections.length;
  if (boxes + edges.length === 0 && !folded) return <Overview {...open} />;
  const objection = objectionToGrouping(context);
  const counts = [
    ...(sections.length > 0 ? [counted(sections.length, "section")] : []),
    ...(nodes.length > 0 ? [counted(nodes.length, "step")] : []),
  ];
  const members = nodes.length > 0 ? nodes : procedure.nodes.filter(({ id }) => folded?.nodes.includes(id));
  return (
    <>
      <h2>
        {folded
          ? "A folded loop"
          : `${boxes > 0 ? listed(counts) : counted(edges.length, "transition")} selected`}
      </h2>
      <p className="soft">
        {listed([...sections.map(({ name }) => name), ...members.map((node) => nodeName(model, node))])}
      </p>
      {objection && <p className="small soft">{objection} A section can hold any tasks.</p>}
      <SectionChoice {...open} tasks={tasksIn(context)} />
      {folded && (
        <Button icon={UnfoldVertical} onPress={() => toggleFold(folded.id)}>
          Unfold
        </Button>
      )}
      {folded && <LoopSection {...open} cycle={folded} />}
    </>
  );
}

export function Inspector({ context }: { context: Context }): ReactElement {
  const { nodes, edges, sections } = context;
  const offered = commandsFor(context).filter(({ isOffered }) => isOffered);
  return (
    <>
      <div
        key={[...[...nodes, ...sections].map(({ id }) => id), ...edges.map(edgeIdOf)].join()}
        className="inspector"
      >
        <Subject context={context} />
      </div>
      {offered.length > 0 && (
        <div className="inspector-commands">
          {offered.map((command) => {
            const { label, icon, run } = command;
            const props = { size: "small", variant: "quiet", icon, onPress: () => run(context) } as const;
            const isFamiliar = command === COMMANDS.duplicate || command === COMMANDS.remove;
            return isFamiliar ? (
              <IconButton key={label} {...props} label={label} />
            ) : (
              <Button key={label} {...props}>
                {label}
              </Button>
            );
          })}
        </div>
      )}
    </>
  );
}
