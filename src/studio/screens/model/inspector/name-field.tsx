import type { ReactElement } from "react";
import { baselineOf } from "../../../../engine/model/edit/rewrites";
import { nodeName } from "../../../../engine/model/names";
import { isAdded } from "../../../../engine/model/origin";
import { nodeOf, type ProcedureNode } from "../../../../engine/model/procedure";
import { TextField } from "../../../controls/fields/text-field";
import { type Open, openIn } from "../../../state/project/editor-state";
import { rename } from "../editing/rename";
import { useNaming } from "./use-naming";

export function NameField({ model, procedure, node }: Open & { node: ProcedureNode }): ReactElement {
  const holder = useNaming();
  const name = nodeName(model, node);
  const baseline = baselineOf(model);
  const mined = baseline && !isAdded(node.id) && nodeOf(openIn(baseline, procedure.id).procedure, node.id);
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
              In your file it is “{minedName}”.{" "}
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
