import { type ComponentType, lazy, type ReactElement, Suspense, useMemo } from "react";
import { Tabs } from "react-aria-components";
import type { Model } from "../../engine/model/model";
import { useWindowEvent } from "../controls/hooks/use-window-event";
import { isTyping } from "../controls/is-typing";
import { TabPane } from "../controls/tab-pane";
import { shareColours } from "../controls/task-colour";
import { redo, undo, useProject, useProjectStore } from "../state/project/store";
import { showTab, type Tab, useView } from "../state/project/view";
import { CarriedDialog } from "../state/saving/save-export";
import { localKeyOf } from "../state/storage/local-storage";
import { keepLayoutsUnder } from "../views/graph/layout/layout-memory";
import { OutOfDate } from "./out-of-date";
import { ScreenBoundary } from "./screen-boundary";
import { TakenDialog } from "./taken-dialog";
import { TopBar } from "./top-bar/top-bar";
import { Tour } from "./tour/tour";

const SCREENS: Record<Tab, ComponentType> = {
  Data: lazy(() => import("../screens/data/data-screen")),
  Model: lazy(() => import("../screens/model/model-screen")),
  Site: lazy(() => import("../screens/site/site-screen")),
  Simulate: lazy(() => import("../screens/simulate/simulate-screen")),
  Results: lazy(() => import("../screens/results/results-screen")),
};

/** In a routine, it is the behaviours that must be told apart. */
function colouredIn({ routine, tasks }: Model): string[] {
  return routine?.behaviours.map(({ id, mainTask }) => mainTask ?? id) ?? tasks.map(({ id }) => id);
}

function undoOrRedo(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || isTyping(event) || (key !== "z" && key !== "y")) return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) redo();
  else undo();
}

export default function Workspace(): ReactElement {
  const tab = useView((view) => view.tab);
  const Screen = SCREENS[tab];
  const projectId = useProjectStore((state) => state.id ?? "");
  keepLayoutsUnder(localKeyOf(projectId, "map"));
  const model = useProject((project) => project.models.at(0));
  // The colours must be set before the screen draws, and an effect would run after it.
  useMemo(() => shareColours("model", model ? colouredIn(model) : []), [model]);

  useWindowEvent("keydown", undoOrRedo);

  return (
    <Tabs
      className="pane workspace"
      keyboardActivation="manual"
      selectedKey={tab}
      onSelectionChange={(key) => showTab(key as Tab)}
    >
      <TopBar />
      <main className="pane workspace-screen">
        <TabPane className="pane workspace-screen">
          <TakenDialog />
          <CarriedDialog />
          {tab !== "Data" && tab !== "Site" && <OutOfDate />}
          <ScreenBoundary>
            <Suspense>
              <Screen />
            </Suspense>
          </ScreenBoundary>
        </TabPane>
      </main>
      <Tour />
    </Tabs>
  );
}
