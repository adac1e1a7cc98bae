import { guessOtherWork } from "../engine/log/clean/other-work";
import { cleanTablePieces } from "../engine/log/clean-table";
import { fileHash } from "../engine/log/file-hash";
import type { Inspected } from "../engine/log/findings/finding";
import { type Chosen, guessMapping } from "../engine/log/guess/guess-mapping";
import { readLog } from "../engine/log/layout/read-log";
import type { MappedLog } from "../engine/log/layout/reading";
import {
  type Overview,
  outlineOf,
  overviewOf,
  type SourceRow,
  sourceRow,
  type TableOutline,
} from "../engine/log/overview/overview";
import { aliasedLog, inspectTable } from "../engine/log/people/aliased-log";
import { hasSeals } from "../engine/log/people/marks";
import type { Format, LogSpec, Mapping } from "../engine/log/spec";
import { readTable } from "../engine/log/table/read-table";
import type { SourceTable } from "../engine/log/table/table";
import { xesPieces } from "../engine/log/write-xes";
import { type ShiftEvidence, shiftEvidence } from "../engine/mining/shift-evidence";
import type { Project } from "../engine/project/document/project";
import { settledWith, unmarkedPeople, withColumnMarked } from "../engine/project/people/mark-people";
import { isRefusal } from "../engine/refusal";
import { handedOver } from "./hand-over";
import type { OnProgress } from "./progress";

/** Every call names its files, so that a new worker can take over from one that was cancelled. */
export type Sources = { files: { name: string; hash: string; blob: Blob }[]; format: Format };

type Recipe = Pick<LogSpec, "mapping" | "cleaning" | "people">;

/** A table can be shown even when its mapping gives no log. */
export type LogView = { outline: TableOutline } & ({ overview: Overview } | { problem: string });

export type FirstView = { spec: LogSpec; view: LogView };

let lastTable: { key: string; table: Promise<SourceTable> } | undefined;
let lastReading: { table: SourceTable; key: string; reading: MappedLog } | undefined;

function tableOf({ files, format }: Sources, onProgress?: OnProgress): Promise<SourceTable> {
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
      onProgress?.(share, message);
    }),
  );
  lastTable = { key, table };
  return table;
}

function inspect(table: SourceTable, recipe: Recipe): Inspected {
  const { mapping } = recipe;
  const key = JSON.stringify(mapping);
  if (lastReading?.table !== table || lastReading.key !== key)
    lastReading = { table, key, reading: readLog(table, mapping) };
  return inspectTable(table, recipe, lastReading.reading);
}

function viewOf(table: SourceTable, recipe: Recipe, onProgress?: OnProgress): LogView {
  onProgress?.(undefined, "Checking the steps");
  const outline = outlineOf(table);
  try {
    // A copy, because the reading is kept for the next call.
    return {
      outline,
      overview: structuredClone(overviewOf(inspect(table, recipe), recipe.people)),
    };
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return { outline, problem: error.message };
  }
}

export const fileMethods = {
  async hash(blob: Blob): Promise<string> {
    return fileHash(await blob.arrayBuffer());
  },

  /** A File is only a reference, and goes bad when it is saved again or moved. Undefined if it cannot be read. */
  async copy(file: File): Promise<Sources["files"][number] | undefined> {
    const bytes = await file.arrayBuffer().catch(() => undefined);
    return bytes && { name: file.name, blob: new Blob([bytes]), hash: fileHash(bytes) };
  },

  async guess(
    sources: Sources,
    chosen: Chosen,
    onProgress?: OnProgress,
  ): Promise<{ outline: TableOutline; mapping: Mapping }> {
    const table = await tableOf(sources, onProgress);
    return { outline: outlineOf(table), mapping: guessMapping(table, chosen) };
  },

  async firstView(sources: Sources, mapping: Mapping, onProgress?: OnProgress): Promise<FirstView> {
    const table = await tableOf(sources, onProgress);
    const files = sources.files.map(({ name, hash }) => ({ name, hash }));
    const people = unmarkedPeople(table, { mapping });
    const spec = { id: "log", files, format: sources.format, mapping, cleaning: [], people };
    return handedOver({ spec, view: viewOf(table, spec, onProgress) });
  },

  /** Undefined if the project has to `settle` first. The people of a synthetic one need no hiding. */
  async view(
    sources: Sources,
    recipe: Recipe,
    isSynthetic = false,
    onProgress?: OnProgress,
  ): Promise<LogView | undefined> {
    const table = await tableOf(sources, onProgress);
    if (hasSeals(recipe) || (!isSynthetic && unmarkedPeople(table, recipe).length > 0)) return undefined;
    return handedOver(viewOf(table, recipe, onProgress));
  },

  /** Undefined if the files tell nothing new about the project's people. */
  async settle(sources: Sources, project: Project): Promise<Project | undefined> {
    const [{ hash, blob }] = sources.files;
    const wholeHash = hasSeals(project.logs[0]) ? fileHash(await blob.arrayBuffer()) : hash;
    const settled = settledWith(project, await tableOf(sources), wholeHash);
    return settled === project ? undefined : settled;
  },

  async mark(sources: Sources, project: Project, column: string, identifies: boolean): Promise<Project> {
    return withColumnMarked(project, await tableOf(sources), column, identifies);
  },

  /** Of the log as it is before any other work is set aside. */
  async shiftEvidence(sources: Sources, { mapping, cleaning, people }: Recipe): Promise<ShiftEvidence> {
    const split = cleaning.find((each) => each.do === "visits-only");
    const table = await tableOf(sources);
    const inspected = inspect(table, {
      mapping,
      people,
      cleaning: cleaning.filter((each) => each !== split),
    });
    const log = aliasedLog(inspected, people);
    const cut = mapping.layout === "steps" ? mapping.observation.cut : undefined;
    return shiftEvidence(log, split ?? guessOtherWork(log, cut?.at === "change" ? cut.column : undefined));
  },

  async rows(sources: Sources, rows: number[]): Promise<SourceRow[]> {
    const table = await tableOf(sources);
    return rows.filter((row) => row < table.rowCount).map((row) => sourceRow(table, row));
  },

  async writeLog(sources: Sources, recipe: Recipe, format: "csv" | "xes"): Promise<Blob> {
    const { log } = inspect(await tableOf(sources), recipe).cleaned;
    // Excel takes a CSV for UTF-8 only if it begins with a byte-order mark.
    return new Blob(format === "csv" ? ["\ufeff", ...cleanTablePieces(log)] : [...xesPieces(log)]);
  },
};
