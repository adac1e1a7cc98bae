// Every change to how the log is read or cleaned: each is one commit, and so one undo.
import { type Filter, isFilter, withCleaning } from "../../../../engine/log/clean/clean-log";
import { describeCleaning } from "../../../../engine/log/clean/describe";
import type { Remedy } from "../../../../engine/log/findings/finding";
import type { Chosen } from "../../../../engine/log/guess/guess-mapping";
import type { TableOutline } from "../../../../engine/log/overview/overview";
import type { Cleaning, Format, LogSpec, Mapping } from "../../../../engine/log/spec";
import { runJob } from "../../../jobs/job";
import { ask } from "../../../jobs/lanes";
import { sourcesOf } from "../../../state/log/sources";
import { report } from "../../../state/messages/messages";
import { commit, currentProject } from "../../../state/project/store";
import { rememberMapping } from "./remembered-mappings";

function edit(label: string, change: (spec: LogSpec) => Partial<LogSpec>): void {
  const [spec] = currentProject().logs;
  commit(label, (project) => {
    project.logs[0] = { ...spec, ...change(spec) };
  });
}

export function setMapping(outline: TableOutline, mapping: Mapping): void {
  edit("Change columns", () => ({ mapping }));
  rememberMapping(outline, mapping);
}

/** Guesses the columns afresh for another layout, or another way of reading the file. A failure changes nothing. */
export async function guessAgain(spec: LogSpec, format: Format, chosen: Chosen): Promise<void> {
  try {
    const { outline, mapping } = await runJob("Reading the observations", async ({ signal, onProgress }) => {
      const sources = await sourcesOf({ files: spec.files, format });
      return ask("files", (api) => api.guess(sources, chosen, onProgress), signal);
    });
    if (currentProject().logs[0]?.files !== spec.files) return;
    edit("Change how the file is read", () => ({ format, mapping }));
    if (format === spec.format) rememberMapping(outline, mapping);
  } catch (error) {
    report(error);
  }
}

export function addCleaning(added: Cleaning): void {
  edit(describeCleaning(added), ({ cleaning }) => ({ cleaning: withCleaning(cleaning, added) }));
}

export function removeCleaning(removed: Cleaning): void {
  edit(`Take back: ${describeCleaning(removed)}`, ({ cleaning }) => ({
    cleaning: cleaning.filter((each) => each !== removed),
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

export function applyRemedy(outline: TableOutline, remedy: Remedy): void {
  if ("mapping" in remedy) setMapping(outline, remedy.mapping);
  else edit(remedy.label, ({ cleaning }) => ({ cleaning: remedy.cleaning.reduce(withCleaning, cleaning) }));
}
