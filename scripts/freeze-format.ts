// Writes the frozen fixture of the current file format: npx tsx scripts/freeze-format.ts
// It is the last one, migrated, with some of whatever the format has gained. Run it once when the version goes up. The
// fixture of a released version is never written again.
import { readFileSync, writeFileSync } from "node:fs";
import { produce } from "immer";
import { VERSION } from "../src/engine/project/document/format";
import { readProjectFile, writeProjectFile } from "../src/engine/project/project-file";
import { possibleSensors } from "../src/engine/site/sensors/mounts";

const pathOf = (version: number) => `src/engine/project/fixtures/version-${version}.json`;

const project = produce(readProjectFile(readFileSync(pathOf(VERSION - 1), "utf8"), "fixture"), (draft) => {
  const [scenario] = draft.scenarios;
  const comes = [{ days: [0, 3], minute: 540, giveOrTakeMinutes: 20, chance: 0.9 }];
  const [sensor] = possibleSensors(draft.sites[0]);
  draft.sites[0].layouts = [
    { id: "own", name: "Own", sensors: [{ ...sensor, isPetImmune: true, timesAUse: 2 }] },
  ];
  draft.scenarios.push({
    ...{ ...scenario, id: "home", name: "At home", kind: "home", changes: undefined },
    cast: [{ ...scenario.cast[0], role: "carer", base: "outside", comes }],
    incidents: [{ id: "fall", kind: "fall", when: { aWeek: 1 }, lastsMs: 60_000, afterFall: "crawls" }],
  });
});
writeFileSync(pathOf(VERSION), writeProjectFile(project));
