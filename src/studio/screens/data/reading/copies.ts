import { checkSize } from "../../../../engine/log/limits";
import { Refusal } from "../../../../engine/refusal";
import type { FileCopy } from "../../../../workers/tables";
import type { Job } from "../../../jobs/job";
import { ask } from "../../../jobs/lanes";

/** The files' bytes as they are now, and their hashes. */
export async function copiesOf(files: File[], { signal }: Job): Promise<FileCopy[]> {
  for (const file of files) checkSize(file.name, file.size);
  const copies: FileCopy[] = [];
  for (const file of files) {
    const copy = await ask("files", (api) => api.copy(file), signal);
    if (!copy)
      throw new Refusal(`${file.name} could not be opened. If it is a folder, choose the files in it.`);
    copies.push(copy);
  }
  return copies;
}
