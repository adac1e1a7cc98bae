// Writes the frozen fixture of the current file format: npx tsx scripts/freeze-format.ts
// It is the last one, migrated, with some of whatever the format has gained. Run it once when the version goes up. The
// fixture of a released version is never written again.
import { readFileSync, writeFileSync } from "node:fs";
import { produce } from "immer";
import { VERSION } from "../src/engine/project/document/format";
import { readProjectFile, writeProjectFile } from "../src/engine/project/project-file";

const pathOf = (version: number) => `src/engine/project/fixtures/version-${version}.json`;

const project = produce(readProjectFile(readFileSync(pathOf(VERSION - 1), "utf8"), "fixture"), (draft) => {
  const [scenario] = draft.scenarios;
  draft.models[0].tasks[0].staging.kit = { gloves: true, right: "syringe", flat: true };
  scenario.cast[0].figure = "doctor";
  draft.story = { chapters: [{ id: "1", shows: { kind: "visit", scenario: scenario.id }, asks: true }] };
});
writeFileSync(pathOf(VERSION), writeProjectFile(project));
