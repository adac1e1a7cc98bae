import { type ReactElement, useEffect, useRef } from "react";
import { renameNode } from "../../../engine/model/edit/nodes";
import { baselineOf } from "../../../engine/model/edit/rewrites";
import { nodeName } from "../../../engine/model/names";
import { nodeOf, type ProcedureNode } from "../../../engine/model/procedure";
import { TextField } from "../../controls/text-field";
import { apply } from "../apply";
import { type Open, openIn, useEditor } from "../editor-state";

export function NameField({ model, procedure, node }: Open & { node: ProcedureNode }): ReactElement {
  const holder = useRef<HTMLDivElement>(null);
  const isNaming = useEditor((state) => state.isNaming);
  useEffect(() => {
    if (!isNaming) return;
    holder.current?.querySelector("input")?.focus();
    holder.current?.querySelector("input")?.select();
    useEditor.setState({ isNaming: false });
  }, [isNaming]);

  const name = nodeName(model, node);
  const baseline = baselineOf(model);
  const mined =
    baseline && !node.id.startsWith("added:") && nodeOf(openIn(baseline, procedure.id).procedure, node.id);
  const minedName = mined ? nodeName(baseline, mined) : name;
  const rename = (typed: string) => apply("Rename", renameNode(node.id, typed));
  return (
    <div ref={holder} className="inspector-name">
      <TextField
        label={node.kind === "decision" ? "Question" : "Name"}
        value={name}
        onCommit={rename}
        hint={
          minedName !== name && (
            <>
              Mined as “{minedName}”.{" "}
              <button type="button" className="link" onClick={() => rename(minedName)}>
                Reset
              </button>
            </>
          )
        }
      />
    </div>
  );
}
