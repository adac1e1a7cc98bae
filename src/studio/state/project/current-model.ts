import type { Model } from "../../../engine/model/model";
import type { Project } from "../../../engine/project/document/project";
import { withChangedModel } from "../../../engine/project/edit/follow-model";
import { isHouseholdModel } from "../../../engine/project/edit/household";
import { currentProject, replaceProject, useProject } from "./store";
import { type Tab, useView } from "./view";

export const isAboutTheData = (tab: Tab): boolean => tab === "Data" || tab === "Results";

function chosen(project: Project, id: string | undefined): Model | undefined {
  return project.models.find((model) => model.id === id) ?? project.models[0];
}

// Data and Results are about the observations, which a companion's model has nothing to do with.
useView.subscribe(({ tab, modelId }) => {
  if (isAboutTheData(tab) && modelId && isHouseholdModel({ id: modelId }))
    useView.setState({ modelId: undefined });
});

/** Puts the model that one of the cast plays on show, unless it is a version. The scenario stays. */
export function showHerModel(member: { model: string } | undefined): void {
  const { models } = currentProject();
  if (models.some(({ id }) => id === member?.model)) useView.setState({ modelId: member?.model });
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
