import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";

/** Runs the built command. */
export const understudy = (...words) =>
  spawnSync(process.execPath, ["dist/cli/understudy.js", ...words], {
    encoding: "utf8",
    maxBuffer: 1e8,
  });

/** Gives paths in a folder that goes when the tests end, and writes the file if it is given contents. */
export function scratchFiles() {
  const folder = mkdtempSync(join(tmpdir(), "understudy-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  return (name, contents) => {
    if (contents !== undefined) writeFileSync(join(folder, name), contents);
    return join(folder, name);
  };
}
