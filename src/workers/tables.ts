// The tables of the project's files, which the worker keeps between calls.
import type { MappedTable } from "../engine/log/layout/reading";
import type { LogFile } from "../engine/log/spec";
import { labelsOf } from "../engine/log/table/file-names";
import { readTable } from "../engine/log/table/read-table";
import type { SourceTable } from "../engine/log/table/table";
import type { OnProgress } from "./progress";

export type FileCopy = Pick<LogFile, "name" | "hash"> & { blob: Blob };

/** Every call names its files, so that a new worker can take over from one that was cancelled. */
export type Sources = (LogFile & FileCopy)[];

let kept = new Map<string, Promise<SourceTable>>();

/** Any table that is not asked for is let go. */
export function tablesOf(
  files: (FileCopy & Pick<LogFile, "format">)[],
  onProgress?: OnProgress,
): Promise<SourceTable[]> {
  const [labels, before] = [labelsOf(files), kept];
  kept = new Map();
  let queue: Promise<unknown> = Promise.resolve();
  const tables = files.map(({ name, hash, blob, format }, f) => {
    let shown = -1;
    function report(part: number): void {
      const share = (f + part) / files.length;
      if (share - shown < 0.01) return;
      shown = share;
      onProgress?.(share, `Reading ${name}`);
    }
    const read = async () =>
      readTable(
        { name, bytes: new Uint8Array(await blob.arrayBuffer()) },
        { format, label: labels[f], onProgress: report },
      );
    const key = JSON.stringify([name, hash, format, labels[f]]);
    // One at a time, so that only one file's bytes are held.
    const table = before.get(key) ?? queue.then(read, read);
    kept.set(key, table);
    queue = table;
    return table;
  });
  return Promise.all(tables);
}

export async function mappedTablesOf(sources: Sources, onProgress?: OnProgress): Promise<MappedTable[]> {
  return (await tablesOf(sources, onProgress)).map((table, f) => ({ table, mapping: sources[f].mapping }));
}
