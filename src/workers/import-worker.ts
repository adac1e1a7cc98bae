import { expose } from "comlink";
import { cleanLog } from "../engine/log/clean/clean-log";
import { guessOtherWork } from "../engine/log/clean/other-work";
import { cleanTablePieces } from "../engine/log/clean-table";
import { fileHash } from "../engine/log/file-hash";
import type { Inspected } from "../engine/log/findings/finding";
import { type Chosen, guessMapping } from "../engine/log/guess/guess-mapping";
import { readLog } from "../engine/log/layout/read-log";
import type { Reading } from "../engine/log/layout/reading";
import {
  type Overview,
  outlineOf,
  overviewOf,
  type SourceRow,
  sourceRow,
  type TableOutline,
} from "../engine/log/overview";
import type { Format, LogSpec, Mapping } from "../engine/log/spec";
import { readTable } from "../engine/log/table/read-table";
import type { Table } from "../engine/log/table/table";
import { xesPieces } from "../engine/log/write-xes";
import { type ShiftEvidence, shiftEvidence } from "../engine/mining/shift-evidence";
import { isRefusal } from "../engine/refusal";
import { handedOver } from "./hand-over";
import type { OnProgress } from "./job";

/** Every call names its files, so that a new worker can take over from one that was cancelled. */
export type Sources = { files: { name: string; hash: string; blob: Blob }[]; format: Format };

type Recipe = Pick<LogSpec, "mapping" | "cleaning">;

/** A table can be shown even when its mapping gives no log. */
export type LogView = { outline: TableOutline } & ({ overview: Overview } | { problem: string });

let lastTable: { key: string; table: Promise<Table> } | undefined;
let lastReading: { table: Table; key: string; reading: Reading } | undefined;

function tableOf({ files, format }: Sources, onProgress?: OnProgress): Promise<Table> {
  const key = JSON.stringify([files.map(({ name, hash }) => [name, hash]), format]);
  if (lastTable?.key === key) return lastTable.table;
  lastReading = undefined;
  const message = `Reading ${files.length === 1 ? files[0].name : `${files.length} files`}`;
  let shown = -1;
  const table = Promise.all(
    files.map(async ({ name, blob }) => ({ name, bytes: new Uint8Array(await blob.arrayBuffer()) })),
  ).then((read) =>
    readTable(read, format, (share) => {
      if (share - shown < 0.01) return;
      shown = share;
      onProgress?.({ message, share });
    }),
  );
  lastTable = { key, table };
  return table;
}

function inspect(table: Table, { mapping, cleaning }: Recipe): Inspected {
  const key = JSON.stringify(mapping);
  if (lastReading?.table !== table || lastReading.key !== key)
    lastReading = { table, key, reading: readLog(table, mapping) };
  const { reading } = lastReading;
  return { table, mapping, reading, cleaned: cleanLog(reading.log, cleaning) };
}

const api = {
  async hash(blob: Blob): Promise<string> {
    return fileHash(await blob.arrayBuffer());
  },

  /** A File is only a reference, and goes bad when it is saved again or moved. Undefined if it cannot be read. */
  async copy(file: File): Promise<Sources["files"][number] | undefined> {
    const bytes = await file.arrayBuffer().catch(() => undefined);
    return bytes && { name: file.name, blob: new Blob([bytes]), hash: await fileHash(bytes) };
  },

  async guess(
    sources: Sources,
    chosen: Chosen,
    onProgress?: OnProgress,
  ): Promise<{ outline: TableOutline; mapping: Mapping }> {
    const table = await tableOf(sources, onProgress);
    return { outline: outlineOf(table), mapping: guessMapping(table, chosen) };
  },

  async view(sources: Sources, recipe: Recipe, onProgress?: OnProgress): Promise<LogView> {
    const table = await tableOf(sources, onProgress);
    onProgress?.({ message: "Checking the steps" });
    const outline = outlineOf(table);
    try {
      // A copy, because the reading is kept for the next call.
      return handedOver({ outline, overview: structuredClone(overviewOf(inspect(table, recipe))) });
    } catch (error) {
      if (!isRefusal(error)) throw error;
      return { outline, problem: error.message };
    }
  },

  /** Of the log as it is before any other work is set aside. */
  async shiftEvidence(sources: Sources, { mapping, cleaning }: Recipe): Promise<ShiftEvidence> {
    const split = cleaning.find((each) => each.do === "visits-only");
    const { log } = inspect(await tableOf(sources), {
      mapping,
      cleaning: cleaning.filter((each) => each !== split),
    }).cleaned;
    const cut = mapping.layout === "steps" ? mapping.observation.cut : undefined;
    return shiftEvidence(log, split ?? guessOtherWork(log, cut?.at === "change" ? cut.column : undefined));
  },

  async rows(sources: Sources, rows: number[]): Promise<SourceRow[]> {
    const table = await tableOf(sources);
    return rows.filter((row) => row < table.rowCount).map((row) => sourceRow(table, row));
  },

  async write(sources: Sources, recipe: Recipe, format: "csv" | "xes"): Promise<Blob> {
    const { log } = inspect(await tableOf(sources), recipe).cleaned;
    // Excel takes a CSV for UTF-8 only if it begins with a byte-order mark.
    return new Blob(format === "csv" ? ["\ufeff", ...cleanTablePieces(log)] : [...xesPieces(log)]);
  },
};

export type ImportApi = typeof api;

expose(api);
