import { nanoid } from "nanoid";
import { checkSize } from "../../../engine/log/limits";
import type { ImportedLevel } from "../../../engine/project/sweet-home/sites";
import { Refusal } from "../../../engine/refusal";
import { runJob } from "../../jobs/job";
import { notify } from "../../state/messages/messages";
import { openResident } from "../../state/opening/examples-open";
import { currentScenario } from "../../state/project/current-scenario";
import { createProjectState } from "../../state/project/project-state";
import { openSite } from "../../state/project/site-part";
import { useProjectStore } from "../../state/project/store";

/** A Sweet Home 3D file that has been read, and waits for a level to be chosen. */
export const useOfferedPlan = createProjectState<{
  offered?: { id: string; fileName: string; levels: ImportedLevel[] };
}>({});

/** With no project open, a synthetic resident comes to live in it. */
export async function openPlan(file: File): Promise<void> {
  checkSize(file.name, file.size);
  const levels = await runJob("Reading the plan", ({ run }) => run((api) => api.importSweetHome(file)));
  if (!useProjectStore.getState().project) {
    await openResident("regular", { isMoving: true });
    notify("A plan needs someone in it, so this new project has a synthetic resident with regular habits.");
  }
  if (!currentScenario())
    throw new Refusal(
      `“${file.name}” is a floor plan, and this project has nobody to put in it yet. Build a model, then drop it again.`,
    );
  useOfferedPlan.setState({ offered: { id: nanoid(), fileName: file.name, levels } });
  openSite("plan");
}
