import { Panel } from "@xyflow/react";
import { X } from "lucide-react";
import type { ReactElement } from "react";
import { IconButton } from "../../controls/button";
import { useProject } from "../../project/store";
import { useEditor } from "../editor-state";

export function ComparisonKey(): ReactElement {
  const comparing = useEditor((state) => state.comparing);
  const name = useProject((project) => project.versions?.find(({ id }) => id === comparing)?.name);
  return (
    <Panel position="top-right" className="graph-panel row comparison-key">
      Since “{name}”
      {["added", "removed", "changed"].map((kind) => (
        <span key={kind} className={`change graph-${kind}`}>
          <span className="badge">{kind}</span>
        </span>
      ))}
      <IconButton
        size="small"
        icon={X}
        label="Stop comparing"
        onPress={() => useEditor.setState({ comparing: undefined })}
      />
    </Panel>
  );
}
