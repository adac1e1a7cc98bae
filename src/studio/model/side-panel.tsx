import type { ReactElement } from "react";
import { Tab, TabList, TabPanel, Tabs } from "react-aria-components";
import type { Change } from "../../engine/model/compare";
import { problemsOf } from "../../engine/model/problems";
import { MiningPanel } from "../mining/mining-panel";
import type { Context } from "./commands";
import { type SidePanel as Panel, useEditor } from "./editor-state";
import { Inspector } from "./inspector/inspector";
import { ProblemsPanel } from "./problems-panel";
import { VersionsPanel } from "./versions-panel";
import { WalkPanel } from "./walk-panel";

export function SidePanel({ context, changes }: { context: Context; changes?: Change[] }): ReactElement {
  const { model } = context;
  const panel = useEditor((state) => state.panel);
  const isWalking = useEditor((state) => state.trail !== undefined);
  const problems = problemsOf(model).length;
  if (isWalking) {
    return (
      <aside className="model-side">
        <WalkPanel model={model} />
      </aside>
    );
  }
  return (
    <Tabs
      className="model-side"
      selectedKey={panel}
      onSelectionChange={(key) => useEditor.setState({ panel: key as Panel })}
    >
      <TabList aria-label="Panels" className="model-side-tabs">
        <Tab id="details">Details</Tab>
        <Tab id="mining">Mining</Tab>
        <Tab id="versions">Versions</Tab>
        <Tab id="problems">
          Problems {problems > 0 && <span className="badge problem-count">{problems}</span>}
        </Tab>
      </TabList>
      <TabPanel id="details" className="model-side-panel">
        <Inspector context={context} />
      </TabPanel>
      <TabPanel id="mining" className="model-side-panel">
        <MiningPanel model={model} />
      </TabPanel>
      <TabPanel id="versions" className="model-side-panel">
        <VersionsPanel model={model} changes={changes} />
      </TabPanel>
      <TabPanel id="problems" className="model-side-panel">
        <ProblemsPanel model={model} />
      </TabPanel>
    </Tabs>
  );
}
