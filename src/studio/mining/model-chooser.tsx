import type { ReactNode } from "react";
import { Select } from "../controls/select";
import { useModel } from "../project/current-model";
import { useProject } from "../project/store";
import { showModel } from "../project/view";

/** Shown once a project has more than one model. */
export function ModelChooser(): ReactNode {
  const models = useProject((project) => project.models);
  const model = useModel();
  if (!model || models.length < 2) return null;
  return (
    <div style={{ flex: "0 1 190px", minWidth: 110 }}>
      <Select
        label="Model on show"
        hideLabel
        value={model.id}
        options={models.map(({ id, name }) => ({ value: id, label: name }))}
        onChange={showModel}
      />
    </div>
  );
}
