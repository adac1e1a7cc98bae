// Writes the frozen fixture of the current file format: npx tsx scripts/freeze-format.ts
// Run it once when the version goes up. The fixture of a released version is never written again.
import { writeFileSync } from "node:fs";
import { type Edit, inTurn } from "../src/engine/model/edit/editing";
import { groupNodes, insertTask, placeNodes, setNote } from "../src/engine/model/edit/nodes";
import { addInput } from "../src/engine/model/edit/rules";
import { END, MAIN_PROCEDURE, START } from "../src/engine/model/procedure";
import { VERSION } from "../src/engine/project/document/format";
import { writeProjectFile } from "../src/engine/project/project-file";
import { buildExample } from "../src/examples/build-example";

const { project } = await buildExample("fetch");
const [mined] = project.models;
const edit: Edit = inTurn(
  insertTask({ name: "clean hands" }, { node: END }, 0.8),
  groupNodes(mined.procedures[0].cycles[0].nodes),
  addInput("weather", "choice", ["wet", "dry"]),
  setNote(START, "Synthetic."),
  placeNodes(new Map([[START, { x: 0, y: 0 }]])),
);
const versions = [{ id: "version:1", name: "As mined", savedAt: "2026-01-01T00:00:00.000Z", model: mined }];
writeFileSync(
  `src/engine/project/fixtures/version-${VERSION}.json`,
  writeProjectFile({ ...project, models: [edit(mined, MAIN_PROCEDURE)], versions }),
);
