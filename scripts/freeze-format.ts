// Writes the frozen fixture of the current file format: npx tsx scripts/freeze-format.ts
// It is the last one, migrated, with some of whatever the format has gained. Run it once when the version goes up. The
// fixture of a released version is never written again.
import { readFileSync, writeFileSync } from "node:fs";
import { produce } from "immer";
import { VERSION } from "../src/engine/project/document/format";
import { readProjectFile, writeProjectFile } from "../src/engine/project/project-file";
import { ASSUMED_CONTAMINATION } from "../src/engine/protocol/protocol";

const pathOf = (version: number) => `src/engine/project/fixtures/version-${version}.json`;

const project = produce(readProjectFile(readFileSync(pathOf(VERSION - 1), "utf8"), "fixture"), (draft) => {
  const [first, second] = draft.models[0].tasks.map(({ name }) => name);
  draft.protocol = {
    standards: [
      { id: "1", name: "", kind: "before", tasks: ["clean hands"], of: [first], undoneBy: [second] },
    ],
    checklist: [{ tasks: [first] }, { tasks: [second], backTo: 0, isOptional: true }],
    hands: { rub: ["clean hands"] },
    contamination: ASSUMED_CONTAMINATION,
  };
  draft.grouping = { by: "weather", values: ["wet", "dry"], pairBy: null };
  draft.scenarios[0].changes = [{ do: "standard", id: "1", standard: "1", share: 0.8 }];
});
writeFileSync(pathOf(VERSION), writeProjectFile(project));
