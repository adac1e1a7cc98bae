import { cleaningFor } from "../../../../engine/analysis/fit/broader-tasks";
import { withCleaning } from "../../../../engine/log/clean/clean-log";
import type { MiningSettings } from "../../../../engine/model/mining-record";
import type { Renaming } from "../../../../engine/model/model";
import { askAboutLog } from "../../../state/log/ask-about-log";
import { loadLog } from "../../../state/log/current-log";
import { notify } from "../../../state/messages/messages";
import { currentSettings, remine } from "../../../state/mining/remine";
import { createProjectState } from "../../../state/project/project-state";
import { asOneUndo, commit, currentProject } from "../../../state/project/store";

const LABEL = "Use broader tasks";

/** While it lasts the data have the new tasks and the model the old, so there is nothing to compare. */
export const useBroadening = createProjectState({ isUnderWay: false });

/** A column that counts or names the steps is no longer recognised once they change, and rules must still not read it. */
async function afterTheFact(): Promise<MiningSettings["attributes"]> {
  const chosen = currentSettings().attributes;
  const verdicts = await askAboutLog("mining", await loadLog(), (api) => api.attributes(chosen));
  return verdicts
    .filter(({ concern }) => concern === "countsSteps" || concern === "namesSequence")
    .flatMap(({ name }) => (chosen.some((each) => each.name === name) ? [] : { name, use: false }));
}

/** Merges tasks on Data and builds the model again, as one undo. */
export async function broaden(merges: Renaming[]): Promise<void> {
  useBroadening.setState({ isUnderWay: true });
  try {
    await asOneUndo(LABEL, async () => {
      const struckOut = await afterTheFact();
      const [spec] = currentProject().logs;
      commit(LABEL, (project) => {
        project.logs[0] = { ...spec, cleaning: cleaningFor(merges).reduce(withCleaning, spec.cleaning) };
      });
      const isBuilt = await remine(LABEL, (settings) => ({
        ...settings,
        attributes: [...settings.attributes, ...struckOut],
      }));
      if (isBuilt) notify("The tasks were merged on Data, and the model was built again.", "success");
      return isBuilt;
    });
  } finally {
    useBroadening.setState({ isUnderWay: false });
  }
}
