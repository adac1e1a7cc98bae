import { expect, test } from "vitest";
import { imported } from "../../../testing/files";
import { inspectFiles } from "../../log/people/aliased-log";
import { emptyProject } from "../document/project";
import { writeProjectFile } from "../project-file";
import { withFiles } from "./change-files";

const TEXTS = {
  "one.csv": "visit,task,patient name\n1,wash,Alder Example\n2,wash,Birch Example",
  "two.csv": "visit,task,patient name\n3,wash,Cedar Example\n4,wash,Birch Example",
};

async function filesOf(...names) {
  const { files } = await imported(Object.fromEntries(names.map((name) => [name, TEXTS[name]])));
  return [
    files.map(({ mapping }, f) => ({ name: names[f], hash: names[f].repeat(9), format: {}, mapping })),
    files,
  ];
}

test.each([
  ["Person C", ["3"]],
  ["Person A", []],
])("a filter on %s means the same person once a file is removed", async (alias, kept) => {
  const [[both, before], [second, after]] = [await filesOf("one.csv", "two.csv"), await filesOf("two.csv")];
  const project = withFiles(emptyProject("Ward"), both, [], before);
  const cleaning = [{ do: "keep-values", attribute: "patient name", values: [alias] }];
  const left = withFiles({ ...project, logs: [{ ...project.logs[0], cleaning }] }, second, before, after);
  expect(inspectFiles(after, left.logs[0]).cleaned.log.observationNames).toEqual(kept);
  expect(writeProjectFile(left)).not.toMatch("Example");
});

test("an example that is given real rows is synthetic no more, and its people get aliases", async () => {
  const [files, read] = await filesOf("one.csv");
  const { synthetic, logs } = withFiles({ ...emptyProject("Example"), synthetic: true }, files, [], read);
  expect([synthetic, logs[0].people]).toEqual([undefined, [{ column: "patient name", identifies: true }]]);
});
