import { report } from "../../state/messages/messages";
import { useDropTargets } from "../../state/opening/drop-target";
import { useProjectStore } from "../../state/project/store";
import { useView } from "../../state/project/view";

/** Opens whatever the user chose, dropped or pasted. On any failure the open project stays as it was. */
export async function openFiles(files: File[]): Promise<void> {
  if (files.length === 0) return;
  const { target } = useDropTargets.getState();
  try {
    if (files.length === 1 && /\.json$/i.test(files[0].name)) {
      const { openProjectFile } = await import("../../state/saving/project-file");
      await openProjectFile(files[0]);
    } else if (files.length === 1 && /\.sh3d$/i.test(files[0].name)) {
      const { openPlan } = await import("../../screens/site/open-plan");
      await openPlan(files[0]);
    } else if (
      useView.getState().tab === "Site" &&
      useProjectStore.getState().project &&
      /^image\/|pdf$/.test(files[0].type)
    ) {
      const { openPicture } = await import("../../screens/site/editor/open-picture");
      await openPicture(files[0]);
    } else if (target) {
      target.take(files);
    } else {
      const { takeFiles } = await import("../../screens/data/reading/take-files");
      await takeFiles(files);
    }
  } catch (error) {
    report(error);
  }
}
