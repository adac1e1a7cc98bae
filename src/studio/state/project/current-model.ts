import type { Model } from "../../../engine/model/model";
import type { Project } from "../../../engine/project/document/project";
import { withChangedModel } from "../../../engine/project/edit/follow-model";
import { currentProject, replaceProject, useProject } from "./store";
import { useView } from "./view";

function chosen(project: Project, id: string | undefined): Model | undefined {
  return project.models.find((model) => model.id === id) ?? project.models[0];
}

/** The model on show, if the project has one. */
export function useModel(): Model | undefined {
  const id = useView((view) => view.modelId);
  return useProject((project) => chosen(project, id));
}

export function currentModel(): Model | undefined {
  return chosen(currentProject(), useView.getState().modelId);
}

/** Commits a pure edit of the model on show. Whatever names its tasks and inputs follows them. */
export function commitModel(label: string, edit: (model: Model) => Model): void {
  const model = currentModel();
  if (!model) return;
  replaceProject(label, withChangedModel(currentProject(), edit(model)));
}
