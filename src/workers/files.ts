import { guessOtherWork } from "../engine/log/clean/other-work";
import { cleanTablePieces } from "../engine/log/clean-table";
import { fileHash } from "../engine/log/file-hash";
import { guessFiles } from "../engine/log/files/guess-files";
import { headerOf, tellsFilesApart, withFileInId } from "../engine/log/files/telling-apart";
import { guessReading } from "../engine/log/guess/guess-mapping";
import type { Chosen } from "../engine/log/guess/proposal";
import {
  type Overview,
  outlinesOf,
  overviewOf,
  type SourceRow,
  sourceRow,
  type TableOutline,
} from "../engine/log/overview/overview";
import { type Question, questionAbout } from "../engine/log/overview/question";
import { aliasedLog, inspectFiles, type Recipe } from "../engine/log/people/aliased-log";
import { hasSeals } from "../engine/log/people/marks";
import type { LogFile, Mapping } from "../engine/log/spec";
import { joinedTable } from "../engine/log/table/joined-table";
import { readTable } from "../engine/log/table/read-table";
import { xesPieces } from "../engine/log/write-xes";
import { type ShiftEvidence, shiftEvidence } from "../engine/mining/shift-evidence";
import type { Project } from "../engine/project/document/project";
import { withFiles } from "../engine/project/people/change-files";
import { settledWith, unmarkedPeople, withColumnMarked } from "../engine/project/people/mark-people";
import { isRefusal } from "../engine/refusal";
import { handedOver } from "./hand-over";
import type { OnProgress } from "./progress";
import { type FileCopy, mappedTablesOf, type Sources, tablesOf } from "./tables";

/** The files can be shown even when they give no log, or when the user has a `question` to answer first. */
export type LogView = { outlines: TableOutline[] } & (
  | { overview: Overview }
  | { problem: string; question?: Question }
);

const withoutBlob = ({ blob: _, ...file }: Sources[number]): LogFile => file;

export const fileMethods = {
  async hash(blob: Blob): Promise<string> {
    return fileHash(await blob.arrayBuffer());
  },

  /** A File is only a reference, and goes bad when it is saved again or moved. Undefined if it cannot be read. */
  async copy(file: File): Promise<FileCopy | undefined> {
    const bytes = await file.arrayBuffer().catch(() => undefined);
    return bytes && { name: file.name, blob: new Blob([bytes]), hash: fileHash(bytes) };
  },

  /** Refuses a file that holds no table. */
  async check({ name, blob }: FileCopy): Promise<void> {
    await readTable({ name, bytes: new Uint8Array(await blob.arrayBuffer()) });
  },

  /** Readings for files that join `earlier` ones. `remembered` are the user's choices, by header. */
  async guessAdded(
    earlier: Sources,
    added: (FileCopy & Pick<LogFile, "format">)[],
    remembered: ReadonlyMap<number, Mapping>,
    onProgress?: OnProgress,
  ): Promise<LogFile[]> {
    const tables = await tablesOf([...earlier, ...added], onProgress);
    const guesses = guessFiles(tables.slice(earlier.length), {
      earlier: earlier.flatMap(({ mapping, isUnsure, chosenFor }, f) =>
        isUnsure ? [] : { table: tables[f], mapping, isChosen: chosenFor !== undefined },
      ),
      recall: (table) => (table.hasHeader ? remembered.get(headerOf(table)) : undefined),
    });
    return guesses.map(({ mapping, question, from }, f) => ({
      ...withoutBlob({ ...added[f], mapping }),
      ...(question && { isUnsure: true }),
      ...(from && { chosenFor: headerOf(tables[earlier.length + f]) }),
    }));
  },

  /** A fresh reading for one of the files. */
  async guessAgain(
    sources: Sources,
    file: number,
    chosen: Chosen,
    onProgress?: OnProgress,
  ): Promise<LogFile> {
    const { mapping, question } = guessReading((await tablesOf(sources, onProgress))[file], chosen);
    const { name, hash, format, mapping: before } = sources[file];
    const isUnsure = question && !chosen.layout;
    return {
      name,
      hash,
      format,
      mapping: withFileInId(mapping, tellsFilesApart(before)),
      ...(isUnsure && { isUnsure }),
    };
  },

  /** Where files are only added, the people of the earlier ones keep their aliases, and `before` can be left out. */
  async withFiles(
    project: Project,
    after: Sources,
    before: Sources = [],
    onProgress?: OnProgress,
  ): Promise<Project> {
    const was = before.length > 0 ? await mappedTablesOf(before, onProgress) : [];
    return withFiles(project, after.map(withoutBlob), was, await mappedTablesOf(after, onProgress));
  },

  /** Undefined if the project has to `settle` first. The people of a synthetic one need no hiding. */
  async view(
    sources: Sources,
    recipe: Recipe,
    isSynthetic = false,
    onProgress?: OnProgress,
  ): Promise<LogView | undefined> {
    const files = await mappedTablesOf(sources, onProgress);
    if (hasSeals(recipe) || (!isSynthetic && unmarkedPeople(files, recipe.people).length > 0))
      return undefined;
    onProgress?.(undefined, "Checking the steps");
    const outlines = outlinesOf(files.map(({ table }) => table));
    const unsure = recipe.sensing ? -1 : sources.findIndex(({ isUnsure }) => isUnsure);
    const question = unsure >= 0 ? questionAbout(files[unsure].table, unsure) : undefined;
    if (question)
      return {
        outlines,
        question,
        problem: `Say how ${sources[unsure].name} is to be read, on the Data tab.`,
      };
    try {
      // A copy, because the reading is kept for the next call.
      return handedOver({
        outlines,
        overview: structuredClone(overviewOf(inspectFiles(files, recipe), recipe.people)),
      });
    } catch (error) {
      if (!isRefusal(error)) throw error;
      return { outlines, problem: error.message };
    }
  },

  /** Undefined if the files tell nothing new about the project's people. */
  async settle(sources: Sources, project: Project): Promise<Project | undefined> {
    const [{ hash, blob }] = sources;
    const wholeHash = hasSeals(project.logs[0]) ? fileHash(await blob.arrayBuffer()) : hash;
    const settled = settledWith(project, await mappedTablesOf(sources), wholeHash);
    return settled === project ? undefined : settled;
  },

  async mark(sources: Sources, project: Project, column: string, identifies: boolean): Promise<Project> {
    return withColumnMarked(project, joinedTable(await tablesOf(sources)), column, identifies);
  },

  /** Of the log as it is before any other work is set aside. */
  async shiftEvidence(sources: Sources, { cleaning, people, sensing }: Recipe): Promise<ShiftEvidence> {
    const split = cleaning.find((each) => each.do === "visits-only");
    const inspected = inspectFiles(await mappedTablesOf(sources), {
      people,
      sensing,
      cleaning: cleaning.filter((each) => each !== split),
    });
    const log = aliasedLog(inspected, people);
    const [{ mapping }] = sources;
    const cut = mapping.layout === "steps" ? mapping.observation.cut : undefined;
    return shiftEvidence(log, split ?? guessOtherWork(log, cut?.at === "change" ? cut.column : undefined));
  },

  async rows(sources: Sources, rows: number[], columns: string[]): Promise<SourceRow[]> {
    const table = joinedTable(await tablesOf(sources));
    return rows.filter((row) => row < table.rowCount).map((row) => sourceRow(table, row, columns));
  },

  async writeLog(sources: Sources, recipe: Recipe, format: "csv" | "xes"): Promise<Blob> {
    const { log } = inspectFiles(await mappedTablesOf(sources), recipe).cleaned;
    // Excel takes a CSV for UTF-8 only if it begins with a byte-order mark.
    return new Blob(format === "csv" ? ["\ufeff", ...cleanTablePieces(log)] : [...xesPieces(log)]);
  },
};
