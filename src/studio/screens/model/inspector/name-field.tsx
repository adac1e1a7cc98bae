import { type ReactElement, useEffect, useRef } from "react";
import { baselineOf } from "../../../../engine/model/edit/rewrites";
import { nodeName } from "../../../../engine/model/names";
import { nodeOf, type ProcedureNode } from "../../../../engine/model/procedure";
import { TextField } from "../../../controls/fields/text-field";
import { type Open, openIn, useEditor } from "../../../state/project/editor-state";
import { focusSelectedNode } from "../editing/focus-selected";
import { rename } from "../editing/rename";

export function NameField({ model, procedure, node }: Open & { node: ProcedureNode }): ReactElement {
  const holder = useRef<HTMLDivElement>(null);
  const isNaming = useEditor((state) => state.isNaming);
  useEffect(() => {
    if (!isNaming) return;
    const input = holder.current?.querySelector("input");
    // After the menu or the node that had the focus has let go of it.
    requestAnimationFrame(() => input?.focus());
    input?.select();
    useEditor.setState({ isNaming: false });
  }, [isNaming]);

  // Enter hands the keyboard back to the graph, so that its shortcuts work again.
  useEffect(() => {
    const leave = ({ key, isComposing }: KeyboardEvent) => {
      if (key !== "Enter" || isComposing) return;
      focusSelectedNode();
    };
    holder.current?.querySelector("input")?.addEventListener("keydown", leave);
  }, []);

  const name = nodeName(model, node);
  const baseline = baselineOf(model);
  const mined =
    baseline && !node.id.startsWith("added:") && nodeOf(openIn(baseline, procedure.id).procedure, node.id);
  const minedName = mined ? nodeName(baseline, mined) : name;
  return (
    <div ref={holder} className="inspector-name">
      <TextField
        label={node.kind === "decision" ? "Question" : "Name"}
        value={name}
        onCommit={(typed) => rename(model, node, typed)}
        hint={
          minedName !== name && (
            <>
              Mined as “{minedName}”.{" "}
              <button type="button" className="link" onClick={() => rename(model, node, minedName)}>
                Reset
              </button>
            </>
          )
        }
      />
    </div>
  );
}
