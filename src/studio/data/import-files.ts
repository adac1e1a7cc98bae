import { checkSize } from "../../engine/log/limits";
import type { LogSpec, Mapping } from "../../engine/log/spec";
import { withoutExtension } from "../../engine/log/table/file-names";
import { Refusal } from "../../engine/refusal";
import { listed } from "../../engine/text";
import type { LogView, Sources } from "../../workers/import-worker";
import { progressPort } from "../../workers/job";
import { putSourceFile } from "../project/source-files";
import { startProject } from "../project/store";
import { showTab } from "../project/view";
import { notify, withProgress } from "../shell/messages";
import { adoptView, loadView } from "./current-log";
import { guessAgain } from "./edit-log";
import { importer } from "./import-port";
import { rememberedMapping } from "./remembered-mappings";

/** Starts a project from files of observations. Until they have been read, nothing is changed. */
export async function importFiles(files: File[]): Promise<void> {
  const { sources, spec, view, isRemembered } = await withProgress(
    "Reading the observations",
    async (signal, onProgress) => {
      const sources: Sources = { files: await hashed(files, signal), format: {} };
      const viewWith = (mapping: Mapping) =>
        importer.run<LogView>(
          (api) => api.view(sources, { mapping, cleaning: [] }, progressPort(onProgress)),
          signal,
        );
      const guess = await importer.run((api) => api.guess(sources, {}, progressPort(onProgress)), signal);
      const remembered = rememberedMapping(guess.outline);
      const asBefore = remembered && (await viewWith(remembered));
      const isRemembered = remembered !== undefined && asBefore !== undefined && "overview" in asBefore;
      const mapping = isRemembered ? remembered : guess.mapping;
      const spec: LogSpec = {
        id: "log",
        files: sources.files.map(({ name, hash }) => ({ name, hash })),
        format: {},
        mapping,
        cleaning: [],
      };
      return { sources, spec, view: isRemembered ? asBefore : await viewWith(mapping), isRemembered };
    },
  );
  // With other columns to choose from, a wrong guess is put right on the screen.
  if ("problem" in view && view.outline.columns.length < 2)
    throw new Refusal(`${files[0].name}: ${view.problem}`);

  for (const { hash, blob } of sources.files) await putSourceFile(hash, blob);
  adoptView(spec, view);
  const name = withoutExtension(files[0].name) + (files.length > 1 ? ` and ${files.length - 1} more` : "");
  startProject({ name, logs: [spec], models: [], sites: [], scenarios: [] });
  showTab("Data");
  if (isRemembered)
    notify("The columns are set as you chose them for the last file with this header.", "info", {
      label: "Guess afresh",
      run: () => void guessAgain(spec, spec.format, {}),
    });
}

/** Gives a project back the files it was made from. They are known by their contents, whatever their names. */
export async function supplyFiles(spec: LogSpec, files: File[]): Promise<void> {
  const offered = await withProgress("Checking the files", (signal) => hashed(files, signal));
  const isWanted = (hash: string): boolean => spec.files.some((file) => file.hash === hash);
  for (const { hash, blob } of offered) if (isWanted(hash)) await putSourceFile(hash, blob);
  const strangers = offered.filter((file) => !isWanted(file.hash)).map((file) => file.name);
  if (strangers.length < offered.length) void loadView(spec);
  if (strangers.length > 0) {
    throw new Refusal(
      `This project was not made from ${listed(strangers, "or")}, or the contents have changed since. Choose the original, or drop the file on the page to start a new project.`,
    );
  }
}

async function hashed(files: File[], signal: AbortSignal): Promise<Sources["files"]> {
  for (const file of files) checkSize(file.name, file.size);
  const copies: Sources["files"] = [];
  for (const file of files) {
    const copy = await importer.run((api) => api.copy(file), signal);
    if (!copy)
      throw new Refusal(`${file.name} could not be opened. If it is a folder, choose the files in it.`);
    copies.push(copy);
  }
  return copies;
}
