import { dequal } from "dequal";
import type { Edit } from "../../../../engine/model/edit/editing";
import { type NodeId, nodeOf } from "../../../../engine/model/procedure";
import { report } from "../../../state/messages/messages";
import { commitModel, currentModel } from "../../../state/project/current-model";
import { goTo, openIn, useEditor } from "../../../state/project/editor-state";

/** Commits an edit of the open procedure, or says why it cannot be made. Returns the nodes that it added. */
export function apply(label: string, edit: Edit): NodeId[] {
  const model = currentModel();
  if (!model) return [];
  const { procedure } = openIn(model);
  try {
    const edited = edit(model, procedure.id);
    if (dequal(edited, model)) return [];
    commitModel(label, () => edited);
    return openIn(currentModel() ?? edited).procedure.nodes.flatMap(({ id }) =>
      nodeOf(procedure, id) ? [] : id,
    );
  } catch (error) {
    report(error);
    return [];
  }
}

/** For an edit that makes a node: it is then selected, ready to be named. */
export function applyAndName(label: string, edit: Edit): void {
  const node = apply(label, edit).at(-1);
  if (!node) return;
  goTo({ nodes: [node] });
  useEditor.setState({ isNaming: true });
}
