import { expect, test } from "vitest";
import { emptyProject } from "../../../engine/project/document/project";
import { createProjectState } from "./project-state";
import { closeProject, commit, startProject, undo } from "./store";

test.each([
  ["is closed", closeProject],
  ["gives way to another", () => startProject(emptyProject("Home"))],
])("temporary state lasts through edits, and is reset when its project %s", (_, leave) => {
  const useEditor = createProjectState({ selected: [], tab: "Data" }, ["tab"]);
  const chosen = { selected: ["scan"], dialog: "search", tab: "Model" };
  startProject(emptyProject("Ward"));
  useEditor.setState(chosen);
  commit("Rename", (project) => void Object.assign(project, { name: "Ward 2" }));
  undo();
  expect(useEditor.getState()).toEqual(chosen);
  leave();
  expect(useEditor.getState()).toEqual({ selected: [], tab: "Model" });
});
