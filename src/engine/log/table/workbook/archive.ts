import { type UnzipFileFilter, type Unzipped, unzipSync } from "fflate";
import { Refusal } from "../../../refusal";
import { checkSize } from "../../limits";

/** One XML file of a workbook's archive. */
export type Part = { bytes: Uint8Array; fileName: string };

export function damaged(fileName: string): Refusal {
  return new Refusal(
    `${fileName} is a workbook or archive that is cut short or damaged. Save or copy it again.`,
  );
}

/** Paths ignore case, and some writers on Windows put backslashes in them. */
export function plainPath(path: string): string {
  const names: string[] = [];
  for (const name of path.toLowerCase().split(/[/\\]/)) {
    if (name === "..") names.pop();
    else if (name !== "" && name !== ".") names.push(name);
  }
  return names.join("/");
}

/** Looks at the archive's index alone, so that nothing enormous is ever unpacked. */
export function checkArchive(bytes: Uint8Array, fileName: string, workbookPath: string): void {
  let size = 0;
  let isWorkbook = false;
  unzipped(bytes, fileName, (entry) => {
    // An entry that is not compressed is copied at its packed size, whatever else the index claims.
    size += Math.max(entry.size, entry.originalSize);
    isWorkbook ||= plainPath(entry.name) === workbookPath;
    return false;
  });
  if (!isWorkbook) {
    throw new Refusal(
      `${fileName} is an archive or a document, but not an Excel workbook. Unpack it, or save the table as .xlsx or CSV.`,
    );
  }
  checkSize(fileName, size);
}

/** Those of the parts at these plain paths that the archive has. */
export function unpack(bytes: Uint8Array, fileName: string, paths: string[]): Map<string, Part> {
  const wanted = new Set(paths);
  const entries = Object.entries(unzipped(bytes, fileName, ({ name }) => wanted.delete(plainPath(name))));
  return new Map(entries.map(([path, part]) => [plainPath(path), { bytes: part, fileName }]));
}

function unzipped(bytes: Uint8Array, fileName: string, filter: UnzipFileFilter): Unzipped {
  try {
    return unzipSync(bytes, { filter });
  } catch {
    throw damaged(fileName);
  }
}
