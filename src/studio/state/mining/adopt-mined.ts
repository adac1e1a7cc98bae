import { mergeMined } from "../../../engine/model/merge/merge-mined";
import type { Model } from "../../../engine/model/model";
import { renamingsOf } from "../../../engine/project/document/recipe";
import { withModel } from "../../../engine/project/edit/with-model";
import { counted } from "../../../engine/text";
import { confirm } from "../messages/confirm";
import { currentModel } from "../project/current-model";
import { currentProject, replaceProject } from "../project/store";
import { versionOf } from "../project/versions";

/**
 * Puts a freshly mined model in place of the one on show, or the one with `id`, with the user's edits kept, as one undo called `label`.
 * If an edit cannot be kept the user is asked first, and false means that nothing was changed.
 */
export async function adoptMined(mined: Model, label: string, id = currentModel()?.id): Promise<boolean> {
  const replaced = () => currentProject().models.find((each) => each.id === id);
  const current = replaced();
  const { model, conflicts } = mergeMined(current, mined, renamingsOf(currentProject()));
  if (conflicts.length > 0) {
    const isAgreed = await confirm({
      title: `${counted(conflicts.length, "conflict")} with your edits`,
      items: conflicts,
      text: "All your other edits are kept. If you go on, the model as it is now is saved under Versions.",
      yes: "Go on",
      no: "Keep my model",
    });
    if (!isAgreed) return false;
    if (replaced() !== current) return adoptMined(mined, label, id);
  }
  const project = currentProject();
  const saved = current && conflicts.length > 0 && versionOf(current, `Before “${label}”`);
  const kept = saved ? { ...project, versions: [...(project.versions ?? []), saved] } : project;
  replaceProject(label, withModel(kept, model));
  return true;
}
