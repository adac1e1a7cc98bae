import { blankModel } from "../../../engine/model/edit/editing";
import { emptyProject } from "../../../engine/project/document/project";
import { withModel } from "../../../engine/project/edit/with-model";
import { startProject } from "../project/store";
import { showTab } from "../project/view";

export function startBlankProject(): void {
  startProject(withModel(emptyProject("Untitled"), blankModel()));
  showTab("Model");
}
