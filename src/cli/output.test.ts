import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { scratchFiles } from "../testing/command-line";
import { casePath } from "../testing/files";

const file = scratchFiles();
const SOURCE = casePath("named-patients.csv");
const isWindows = process.platform === "win32";

function folderWithProject(name) {
  mkdirSync(file(name));
  return [file(name), file(`${name}/project.json`, "the earlier project")];
}

/** A limit on the size of files stands in for a full disk. */
const withLittleRoom = (line, ...words) =>
  spawnSync(
    "sh",
    ["-c", `ulimit -f 2; ${line}`, "sh", process.execPath, "dist/cli/understudy.js", ...words],
    {
      encoding: "utf8",
    },
  );

test.skipIf(isWindows)(
  "a project that cannot be written whole leaves the earlier one, and nothing else",
  () => {
    const [folder, project] = folderWithProject("full");
    const { status, stderr } = withLittleRoom('"$@"', "mine", SOURCE, "-o", project);
    expect([status, stderr]).toEqual([1, expect.stringContaining("No file was changed")]);
    expect([readFileSync(project, "utf8"), readdirSync(folder)]).toEqual([
      "the earlier project",
      ["project.json"],
    ]);
  },
);

test.skipIf(isWindows)("Ctrl-C during a write leaves the earlier project, and nothing else", async () => {
  const [folder, project] = folderWithProject("stopped");
  const script = file(
    "endless.mts",
    `import { writeFiles } from ${JSON.stringify(resolve("src/cli/output.ts"))};
    function* endless() { yield "begun"; console.log("writing"); for (;;) yield " "; }
    await writeFiles({ [process.argv[2]]: endless() });`,
  );
  const child = spawn(process.execPath, ["--import", "tsx", script, project]);
  await once(child.stdout, "data");
  expect(readdirSync(folder)).toHaveLength(2);
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
  expect([readFileSync(project, "utf8"), readdirSync(folder)]).toEqual([
    "the earlier project",
    ["project.json"],
  ]);
});

test.skipIf(isWindows).each([file("cut.csv"), ...(existsSync("/dev/full") ? ["/dev/full"] : [])])(
  "standard output that is cut short in %s is a failure",
  (target) => {
    const { status, stderr } = withLittleRoom(`"$@" > '${target}'`, "convert", SOURCE);
    expect([status, stderr]).toEqual([1, expect.stringContaining("cut short")]);
  },
);
