import type { LogSpec } from "../../../engine/log/spec";
import { Refusal } from "../../../engine/refusal";
import { listed } from "../../../engine/text";
import type { Sources } from "../../../workers/tables";
import { getSourceFile } from "../storage/source-files";

export class MissingFiles extends Refusal {
  constructor(names: string[]) {
    super(
      `This needs ${listed(names)}, which the project came without. Supply ${names.length === 1 ? "it" : "them"} again on the Data tab.`,
    );
  }
}

export async function sourcesOf({ files }: Pick<LogSpec, "files">): Promise<Sources> {
  const blobs = await Promise.all(files.map((file) => getSourceFile(file.hash)));
  const found = files.flatMap((file, f) => (blobs[f] ? [{ ...file, blob: blobs[f] }] : []));
  if (found.length < files.length)
    throw new MissingFiles(files.filter((_, f) => !blobs[f]).map((file) => file.name));
  return found;
}
