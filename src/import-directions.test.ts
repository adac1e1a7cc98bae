import { spawnSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { expect, test } from "vitest";
import { scratchFiles } from "./testing/command-line";

const file = scratchFiles();

/** A file, what it imports, and the rule that this breaks. */
const IMPORTS = [
  ["engine/mining/allowed.ts", "../log/target"],
  ["engine/world/upward.ts", "../log/target", "engine-world-direction"],
  ["engine/log/outward.ts", "../../studio/state/target", "engine-stands-alone"],
  ["engine/log/disk.ts", "node:fs", "only-the-cli-uses-node"],
  ["engine/log/lost.ts", "./nowhere", "no-missing-modules"],
  ["workers/page.ts", "../studio/state/target", "workers-and-cli-skip-the-studio"],
  ["studio/views/stage/store.ts", "../../state/target", "stage-and-timeline-take-props"],
];

function write(path, code) {
  mkdirSync(dirname(file(`src/${path}`)), { recursive: true });
  file(`src/${path}`, code);
}

test("the import-direction check fails on each wrong import, and on no other", () => {
  for (const target of ["engine/log/target.ts", "studio/state/target.ts"]) write(target, "export {};");
  for (const [path, imported] of IMPORTS) write(path, `import "${imported}";`);
  const { status, stdout } = spawnSync(
    process.execPath,
    [
      resolve("node_modules/dependency-cruiser/bin/dependency-cruise.mjs"),
      ...["src", "--config", resolve(".dependency-cruiser.cjs")],
    ],
    { cwd: file("."), encoding: "utf8", env: { ...process.env, NO_COLOR: "1" } },
  );
  const found = [...stdout.matchAll(/error (\S+): src\/(\S+)/g)].map(([, rule, path]) => `${path} ${rule}`);
  expect(found.sort()).toEqual(IMPORTS.flatMap(([path, , rule]) => (rule ? `${path} ${rule}` : [])).sort());
  expect(status).not.toBe(0);
});
