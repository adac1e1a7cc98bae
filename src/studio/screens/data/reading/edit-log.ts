// Every change to how the log is read or cleaned: each is one commit, and so one undo.
import { dequal } from "dequal";
import { type Filter, isFilter, withCleaning, withoutCleaning } from "../../../../engine/log/clean/clean-log";
import { describeCleaning } from "../../../../engine/log/clean/describe";
import type { Remedy } from "../../../../engine/log/findings/finding";
import type { TableOutline } from "../../../../engine/log/overview/overview";
import type { Cleaning, LogSpec, Mapping } from "../../../../engine/log/spec";
import { commit, currentProject } from "../../../state/project/store";
import "./remembered-mappings";

/** The files to which a change of reading applies, the one on show first. */
export type Targets = { files: number[]; outline: TableOutline };

function edit(label: string, change: (spec: LogSpec) => Partial<LogSpec>): void {
  const [spec] = currentProject().logs;
  commit(label, (project) => {
    project.logs[0] = { ...spec, ...change(spec) };
  });
}

/** A file, and the others that have its columns and are read as it is. */
export function filesLike({ files }: LogSpec, outlines: TableOutline[], file: number): Targets {
  const isAlike = (f: number) =>
    f !== file &&
    outlines[f].header === outlines[file].header &&
    dequal(files[f].mapping, files[file].mapping);
  return { files: [file, ...[...files.keys()].filter(isAlike)], outline: outlines[file] };
}

export function setMapping({ files: targets, outline }: Targets, mapping: Mapping): void {
  const chosenFor = outline.header;
  edit("Change columns", ({ files }) => ({
    files: files.map((file, f) =>
      targets.includes(f) ? { ...file, mapping, isUnsure: undefined, chosenFor } : file,
    ),
  }));
}

export function addCleaning(added: Cleaning): void {
  edit(describeCleaning(added), ({ cleaning }) => ({ cleaning: withCleaning(cleaning, added) }));
}

export function removeCleaning(removed: Cleaning): void {
  edit(`Take back: ${describeCleaning(removed)}`, ({ cleaning }) => ({
    cleaning: withoutCleaning(cleaning, removed),
  }));
}

/** Puts a filter in the place of another; either may be absent. */
export function replaceFilter(old: Filter | undefined, filter: Filter | undefined): void {
  edit("Change filters", ({ cleaning }) => {
    const others = cleaning.filter((each) => each !== old);
    return {
      cleaning: filter ? others.toSpliced(old ? cleaning.indexOf(old) : others.length, 0, filter) : others,
    };
  });
}

export function clearFilters(): void {
  edit("Clear filters", ({ cleaning }) => ({ cleaning: cleaning.filter((each) => !isFilter(each)) }));
}

export function applyRemedy(remedy: Remedy): void {
  edit(remedy.label, ({ files, cleaning }) => {
    if ("cleaning" in remedy) return { cleaning: remedy.cleaning.reduce(withCleaning, cleaning) };
    const isMeant = (mapping: Mapping) => JSON.stringify(mapping) === JSON.stringify(remedy.replaces);
    return {
      files: files.map((file) => (isMeant(file.mapping) ? { ...file, mapping: remedy.mapping } : file)),
    };
  });
}
