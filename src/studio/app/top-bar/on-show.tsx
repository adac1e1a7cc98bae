import type { ReactNode } from "react";
import { isHouseholdModel } from "../../../engine/project/edit/household";
import { Select } from "../../controls/fields/select";
import { isAboutTheData, useModel } from "../../state/project/current-model";
import { useScenario } from "../../state/project/current-scenario";
import { useProject } from "../../state/project/store";
import { showModel, showScenario, useView } from "../../state/project/view";

/** Site and Simulate show one scenario, and the other tabs one model. With only one there is nothing to choose. */
export function OnShow(): ReactNode {
  const isStaged = useView(({ tab }) => tab === "Site" || tab === "Simulate");
  const isOfData = useView(({ tab }) => isAboutTheData(tab));
  const all = useProject((project) => (isStaged ? project.scenarios : project.models));
  const items = all.filter((item) => !isOfData || !isHouseholdModel(item));
  const [scenario, model] = [useScenario(), useModel()];
  const shown = isStaged ? scenario : model;
  if (!shown || items.length < 2) return null;
  return (
    <div style={{ width: "clamp(110px, 12.5vw, 240px)" }}>
      <Select
        label={isStaged ? "Scenario on show" : "Model on show"}
        hideLabel
        value={shown.id}
        options={items.map(({ id, name }) => ({ value: id, label: name }))}
        onChange={isStaged ? showScenario : showModel}
      />
    </div>
  );
}
