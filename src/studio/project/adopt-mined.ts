import { mergeMined } from "../../engine/model/merge/merge-mined";
import type { Model } from "../../engine/model/model";
import { withModel } from "../../engine/project/with-model";
import { counted } from "../../engine/text";
import { confirm } from "../shell/confirm";
import { currentModel } from "./current-model";
import { commit, currentProject } from "./store";
import { versionOf } from "./versions";

/**
 * Makes a freshly mined model the one on show, with the user's edits kept, as one undo called `label`.
 * If an edit cannot be kept the user is asked first, and false means that nothing was changed.
 */
export async function adoptMined(mined: Model, label: string): Promise<boolean> {
  const current = currentModel();
  const cleaning = currentProject().logs[0]?.cleaning ?? [];
  const renamings = cleaning.flatMap((each) =>
    each.do === "rename" ? { tasks: each.tasks, to: each.to } : [],
  );
  const { model, conflicts } = mergeMined(current, mined, renamings);
  if (conflicts.length > 0) {
    const isAgreed = await confirm({
      title: `${counted(conflicts.length, "conflict")} with your edits`,
      items: conflicts,
      text: "All your other edits are kept. If you go on, the model as it is now is saved under Versions.",
      yes: "Go on",
      no: "Keep my model",
    });
    if (!isAgreed) return false;
    if (currentModel() !== current) return adoptMined(mined, label);
  }
  const project = withModel(currentProject(), model);
  commit(label, (draft) => {
    Object.assign(draft, project);
    if (current && conflicts.length > 0) {
      draft.versions = [...(project.versions ?? []), versionOf(current, `Before “${label}”`)];
    }
  });
  return true;
}
