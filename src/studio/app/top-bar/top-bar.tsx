import {
  ChartColumn,
  Clapperboard,
  House,
  type LucideIcon,
  Redo2,
  Table2,
  Undo2,
  Workflow,
} from "lucide-react";
import type { ReactElement } from "react";
import { Tab as AriaTab, TabList } from "react-aria-components";
import { Button, IconButton } from "../../controls/button";
import { TextField } from "../../controls/fields/text-field";
import { ThemeButton } from "../../controls/theme-button";
import { closeProject, commit, redo, undo, useProject, useProjectStore } from "../../state/project/store";
import { TABS, type Tab } from "../../state/project/view";
import { ExportMenu } from "./export-menu";
import { OnShow } from "./on-show";
import { SaveStatus } from "./save-status";

const ICONS: Record<Tab, LucideIcon> = {
  Data: Table2,
  Model: Workflow,
  Site: House,
  Simulate: Clapperboard,
  Results: ChartColumn,
};

function renameProject(name: string): void {
  if (name.trim() === "") return;
  commit("Rename project", (project) => {
    project.name = name.trim();
  });
}

export function TopBar(): ReactElement {
  const name = useProject((project) => project.name);
  const isSynthetic = useProject((project) => project.synthetic);
  const toUndo = useProjectStore((state) => state.undoable.at(-1)?.label);
  const toRedo = useProjectStore((state) => state.redoable.at(-1)?.label);
  return (
    <header className="toolbar top-bar">
      <div className="row top-bar-project">
        <Button variant="quiet" className="button-icon" aria-label="All projects" onPress={closeProject}>
          <img src="./icon.svg" alt="" width={28} height={28} />
        </Button>
        <h1 className="visually-hidden">{name}</h1>
        <TextField label="Project name" hideLabel value={name} onCommit={renameProject} />
        {isSynthetic && <span className="badge">Synthetic</span>}
        <SaveStatus />
      </div>
      <TabList aria-label="Stages of the work" className="top-bar-tabs">
        {TABS.map((tab) => {
          const Icon = ICONS[tab];
          return (
            <AriaTab key={tab} id={tab} className="row top-bar-tab">
              <Icon size={16} aria-hidden />
              {tab}
            </AriaTab>
          );
        })}
      </TabList>
      <div className="row top-bar-actions">
        <OnShow />
        <IconButton
          icon={Undo2}
          label={toUndo ? `Undo: ${toUndo}` : "Undo"}
          isDisabled={!toUndo}
          onPress={undo}
        />
        <IconButton
          icon={Redo2}
          label={toRedo ? `Redo: ${toRedo}` : "Redo"}
          isDisabled={!toRedo}
          onPress={redo}
        />
        <ThemeButton />
        <ExportMenu />
      </div>
    </header>
  );
}
