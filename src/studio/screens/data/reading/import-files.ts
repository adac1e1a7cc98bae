import { checkSize } from "../../../../engine/log/limits";
import type { LogSpec, Mapping } from "../../../../engine/log/spec";
import { isFileOf, nameAfterFiles } from "../../../../engine/project/people/shared-files";
import { Refusal } from "../../../../engine/refusal";
import { listed } from "../../../../engine/text";
import type { FirstView, Sources } from "../../../../workers/files";
import { type Job, runJob } from "../../../jobs/job";
import { ask } from "../../../jobs/lanes";
import { adoptView, loadView } from "../../../state/log/current-log";
import { notify } from "../../../state/messages/messages";
import { openWhenReady } from "../../../state/opening/open-when-ready";
import { startProject } from "../../../state/project/store";
import { showTab } from "../../../state/project/view";
import { putSourceFile } from "../../../state/storage/source-files";
import { guessAgain } from "./edit-log";
import { rememberedMapping } from "./remembered-mappings";

/** Reads files with the columns that the user chose for the last file like them, if those fit, or else as guessed. */
async function firstReading(sources: Sources, { signal, onProgress }: Job) {
  const readWith = (mapping: Mapping) =>
    ask<FirstView>("files", (api) => api.firstView(sources, mapping, onProgress), signal);
  const guess = await ask("files", (api) => api.guess(sources, {}, onProgress), signal);
  const remembered = rememberedMapping(guess.outline);
  const asBefore = remembered && (await readWith(remembered));
  const isRemembered = asBefore !== undefined && "overview" in asBefore.view;
  return { ...(isRemembered ? asBefore : await readWith(guess.mapping)), isRemembered };
}

/** Starts a project from files of observations. Until they have been read, nothing is changed. */
export async function importFiles(files: File[]): Promise<void> {
  await openWhenReady("Reading the observations", async (job) => {
    const sources: Sources = { files: await hashed(files, job), format: {} };
    const { spec, view, isRemembered } = await firstReading(sources, job);
    // With other columns to choose from, a wrong guess is put right on the screen.
    if ("problem" in view && view.outline.columns.length < 2)
      throw new Refusal(`${files[0].name}: ${view.problem}`);
    const name = nameAfterFiles(spec);
    function open(): void {
      for (const { hash, blob } of sources.files) putSourceFile(hash, blob);
      startProject({ name, logs: [spec], models: [], sites: [], scenarios: [] });
      adoptView(spec, view);
      showTab("Data");
      if (isRemembered)
        notify("The columns are set as you chose them for the last file with this header.", "info", {
          label: "Guess afresh",
          run: () => void guessAgain(spec, spec.format, {}),
        });
    }
    return { name, open };
  });
}

/** Gives a project back the files it was made from. They are known by their contents, whatever their names. */
export async function supplyFiles(spec: LogSpec, files: File[]): Promise<void> {
  const offered = await runJob("Checking the files", (job) => hashed(files, job));
  const strangers: string[] = [];
  for (const { name, hash, blob } of offered) {
    const wanted = spec.files.find((file) => isFileOf(file, hash));
    if (wanted) for (const key of [wanted.hash, hash]) putSourceFile(key, blob);
    else strangers.push(name);
  }
  if (strangers.length < offered.length) void loadView(spec);
  if (strangers.length > 0) {
    throw new Refusal(
      `This project was not made from ${listed(strangers, "or")}, or the contents have changed since. Choose the original, or drop the file on the page to start a new project.`,
    );
  }
}

async function hashed(files: File[], { signal }: Job): Promise<Sources["files"]> {
  for (const file of files) checkSize(file.name, file.size);
  const copies: Sources["files"] = [];
  for (const file of files) {
    const copy = await ask("files", (api) => api.copy(file), signal);
    if (!copy)
      throw new Refusal(`${file.name} could not be opened. If it is a folder, choose the files in it.`);
    copies.push(copy);
  }
  return copies;
}
