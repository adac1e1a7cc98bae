import type { Model } from "../../../engine/model/model";
import type { Project } from "../../../engine/project/document/project";
import { isOfOnePerson } from "../../../engine/project/edit/with-diarists";
import { createProjectState } from "../project/project-state";

/** What the user has asked of the next build. Once it is built, the models show what was asked. */
type BuildChoice = { isDiary?: boolean; isTogether?: boolean };

export const useBuildChoice = createProjectState<BuildChoice>({});

/** Whether a diary of several people is to give one routine: as the user says, or else as the model on show has it. */
export function isPooled(
  { isTogether }: BuildChoice,
  { models }: Pick<Project, "models">,
  shown: Model | undefined,
): boolean {
  if (isTogether !== undefined) return isTogether;
  return !!shown?.routine && !!shown.mining && !models.some(isOfOnePerson);
}
