import { report } from "./messages";

/** Opens whatever the user chose, dropped or pasted. On any failure the open project stays as it was. */
export async function openFiles(files: File[]): Promise<void> {
  if (files.length === 0) return;
  try {
    if (files.length === 1 && /\.json$/i.test(files[0].name)) {
      const { openProjectFile } = await import("../project/project-file");
      await openProjectFile(files[0]);
    } else {
      const { importFiles } = await import("../data/import-files");
      await importFiles(files);
    }
  } catch (error) {
    report(error);
  }
}
