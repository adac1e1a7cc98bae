import { ReactFlowProvider } from "@xyflow/react";
import { type ReactElement, useMemo } from "react";
import { listIdsOf, nodeOf } from "../../engine/model/procedure";
import { drawingOf } from "../graph/drawing";
import { useModel } from "../project/current-model";
import { EditorCanvas } from "./canvas/editor-canvas";
import { type Open, openIn, useEditor } from "./editor-state";
import { ExitList } from "./inspector/exit-list";
import { NameField } from "./inspector/name-field";
import { Section } from "./inspector/section";
import { WithoutModel } from "./without-model";
import "./model-screen.css";
import "./inspector/inspector.css";

export default function ModelScreen(): ReactElement {
  const model = useModel();
  const procedureId = useEditor((state) => state.procedureId);
  if (!model) return <WithoutModel />;
  return (
    <ReactFlowProvider>
      <Editor {...openIn(model, procedureId)} />
    </ReactFlowProvider>
  );
}

const NO_MARKS = new Map<string, string>();

function Editor(open: Open): ReactElement {
  const { model, procedure } = open;
  const node = nodeOf(
    procedure,
    useEditor((state) => state.nodes[0]),
  );
  const folded = useEditor((state) => state.folded);
  const drawing = useMemo(() => drawingOf(model, procedure, { folded }), [model, procedure, folded]);
  return (
    <div className="model-screen">
      <EditorCanvas {...open} drawing={drawing} marks={NO_MARKS} onMenu={() => {}}>
        {null}
      </EditorCanvas>
      <aside className="model-side">
        {node && (
          <div key={node.id} className="inspector">
            <NameField {...open} node={node} />
            {listIdsOf(node).map((list) => (
              <Section key={list.rule ?? ""} title="What comes next">
                <ExitList {...open} list={list} />
              </Section>
            ))}
          </div>
        )}
      </aside>
    </div>
  );
}
