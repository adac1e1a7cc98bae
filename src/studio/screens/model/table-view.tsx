// The model without the picture. Selecting here is selecting on the graph, so the panel offers the same edits.

import { type ReactElement, useState } from "react";
import { evidenceIn } from "../../../engine/model/evidence";
import { nodeName, nodeNames } from "../../../engine/model/names";
import { exitLists, listIdsOf, type NodeId, type ProcedureNode } from "../../../engine/model/procedure";
import { exitsText, listText } from "../../../engine/model/sentences";
import { quantile } from "../../../engine/stats/distribution";
import { counted, formatCount, formatDuration } from "../../../engine/text";
import { Button } from "../../controls/button";
import { LiveField } from "../../controls/fields/live-field";
import { Segmented } from "../../controls/fields/segmented";
import { optionsFrom } from "../../controls/fields/select";
import { Checkbox } from "../../controls/fields/switch";
import { ColumnHeads } from "../../controls/tables/column-heads";
import { type Open, type Selection, select, useEditor } from "../../state/project/editor-state";
import { KIND_NAMES } from "../../views/graph/flow-elements";
import { useProcedureAsRun } from "../../views/graph/use-transitions";
import { ShareControls } from "./inspector/exit-list";

const PAGE = 50;

const LISTS = optionsFrom({ steps: "Steps", transitions: "Transitions" });

type Props = Open & { matches: (...names: (string | undefined)[]) => boolean };

/** Selects, and takes the keyboard to the panel. */
function edit(selection: Partial<Selection>): void {
  select(selection);
  document.querySelector<HTMLElement>(".model-side [role=tabpanel]")?.focus();
}

function Steps({ model, procedure, matches }: Props): ReactElement {
  const selected = useEditor((state) => state.nodes);
  const toggle = (id: NodeId, isOn: boolean) =>
    select({ nodes: isOn ? [...selected, id] : selected.filter((each) => each !== id) });
  const onward = (node: ProcedureNode) =>
    node.kind === "decision" && node.rules.length > 0
      ? counted(node.rules.length, "rule")
      : listIdsOf(node).map((list) => exitsText(model, procedure, list));
  return (
    <table className="table" aria-label="Steps">
      <ColumnHeads names={["Select", "Name", "Kind", "Duration", "What comes next"]} />
      <tbody>
        {procedure.nodes.map((node) => {
          const name = nodeName(model, node);
          const task = model.tasks.find(({ id }) => node.kind === "task" && id === node.task);
          return (
            matches(name) && (
              <tr key={node.id} data-selected={selected.includes(node.id)}>
                <td>
                  <Checkbox isOn={selected.includes(node.id)} onChange={(isOn) => toggle(node.id, isOn)}>
                    <span className="visually-hidden">Select {name}</span>
                  </Checkbox>
                </td>
                <th scope="row">
                  <button type="button" className="link" onClick={() => edit({ nodes: [node.id] })}>
                    {name}
                  </button>
                  {node.kind === "task" && node.merged && (
                    <span className="soft"> where it was “{node.merged.formerName}”</span>
                  )}
                </th>
                <td>{task?.opens ? "Sub-procedure" : KIND_NAMES[node.kind]}</td>
                <td>{task && !task.opens && formatDuration(quantile(task.duration.ms, 0.5))}</td>
                <td>{onward(node)}</td>
              </tr>
            )
          );
        })}
      </tbody>
    </table>
  );
}

function Transitions({ model, procedure, matches }: Props): ReactElement {
  const [most, setMost] = useState(PAGE);
  const names = nodeNames(model, procedure);
  const rows = procedure.nodes.flatMap((node) =>
    listIdsOf(node).flatMap((list, index) => {
      const when = listText(model, node, index);
      const exits = exitLists(node)[index];
      return evidenceIn(model, procedure, list)
        .filter(({ exit }) => matches(names.get(node.id), names.get(exit.to)))
        .map((evidence) => ({ list, when, exits, ...evidence }));
    }),
  );
  return (
    <>
      <table className="table" aria-label="Transitions">
        <ColumnHeads names={["From", "When", "To", "Seen", "Origin", "Probability"]} />
        <tbody>
          {rows.slice(0, most).map(({ when, origin, count, outOf, ...share }) => {
            const [from, { to }] = [share.list.node, share.exit];
            return (
              <tr key={JSON.stringify([share.list, to])}>
                <th scope="row">{names.get(from)}</th>
                <td>{when}</td>
                <td>
                  <button type="button" className="link" onClick={() => edit({ edges: [{ from, to }] })}>
                    {names.get(to)}
                  </button>
                </td>
                <td>{outOf > 0 && `${formatCount(count)} of ${formatCount(outOf)}`}</td>
                <td>{origin}</td>
                <td>
                  <ShareControls {...share} name={`${names.get(to)} after ${names.get(from)}`} />
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {rows.length > most && (
        <Button onPress={() => setMost(most + PAGE)}>Show more of the {formatCount(rows.length)}</Button>
      )}
    </>
  );
}

export function TableView(open: Open): ReactElement {
  const [list, setList] = useState<"steps" | "transitions">("steps");
  const [filter, setFilter] = useState("");
  const matches: Props["matches"] = (...names) =>
    names.some((name) => name?.toLowerCase().includes(filter.trim().toLowerCase()));
  const asRun = useProcedureAsRun(open.model, open.procedure);
  const List = list === "steps" ? Steps : Transitions;
  return (
    <div className="scrolls model-table stack">
      <div className="row">
        <Segmented label="List" value={list} options={LISTS} onChange={setList} />
        <LiveField
          label="Filter by name"
          hideLabel
          type="search"
          placeholder="Filter by name"
          value={filter}
          onChange={setFilter}
        />
      </div>
      <List model={open.model} procedure={asRun} matches={matches} />
    </div>
  );
}
