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
  ["engine/log/outward.ts", "../../studio/state/project/target", "engine-stands-alone"],
  ["engine/log/disk.ts", "node:fs", "only-the-cli-uses-node"],
  ["engine/log/lost.ts", "./nowhere", "no-missing-modules"],
  ["engine/monitoring/upward.ts", "../experiments/target", "engine-monitoring-direction"],
  ["engine/experiments/trials/parent.ts", "../target", "subfolders-skip-their-parents"],
  ["engine/log/downward.ts", "./table/target", "shared-files-skip-their-subfolders"],
  ["workers/page.ts", "../studio/state/project/target", "workers-and-cli-skip-the-studio"],
  ["diagram/page.ts", "../studio/controls/target", "diagram-uses-the-engine"],
  ["studio/app/allowed.ts", "../screens/data/target"],
  ["studio/app/sideways.ts", "../player/target", "studio-app-direction"],
  ["studio/screens/model/upward.ts", "../../app/top/target", "studio-screens-direction"],
  ["studio/screens/model/sideways.ts", "../data/target", "screens-stand-apart"],
  ["studio/panels/upward.ts", "../screens/data/target", "studio-panels-direction"],
  ["studio/player/store.ts", "../state/project/target", "studio-player-direction"],
  ["studio/player/main.ts", "../views/graph/allowed", "the-player-starts-no-worker"],
  ["studio/views/graph/allowed.ts", "../../jobs/target"],
  ["studio/views/stage/store.ts", "../../state/project/target", "studio-views-direction"],
  ["studio/state/upward.ts", "../views/plan/target", "studio-state-direction"],
  ["studio/jobs/upward.ts", "../state/project/target", "studio-jobs-direction"],
  ["studio/controls/fields/upward.ts", "../../views/plan/target", "studio-controls-direction"],
  ["studio/jobs/engine-worker.ts", "../../workers/worker"],
  ["studio/jobs/second-worker.ts", "../../workers/worker", "only-jobs-start-the-worker"],
  ["studio/screens/data/columns/parent.ts", "../target", "subfolders-skip-their-parents"],
  ["studio/screens/data/columns/dates/grandparent.ts", "../../target", "subfolders-skip-their-parents"],
];

const TARGETS = [
  ...["log", "log/table", "experiments"].map((folder) => `engine/${folder}/target.ts`),
  "workers/worker.ts",
  ...["app/top", "screens/data", "player", "views/plan", "state/project", "jobs", "controls"].map(
    (folder) => `studio/${folder}/target.ts`,
  ),
];

/** Checks a tree of these files alone, and gives each violation as the file or folder and the rule. */
function violationsIn(tree, files) {
  for (const [path, code] of files) {
    mkdirSync(dirname(file(`${tree}/src/${path}`)), { recursive: true });
    file(`${tree}/src/${path}`, code);
  }
  const { status, stdout } = spawnSync(
    process.execPath,
    [
      resolve("node_modules/dependency-cruiser/bin/dependency-cruise.mjs"),
      ...["src", "--config", resolve(".dependency-cruiser.cjs")],
    ],
    { cwd: file(tree), encoding: "utf8", env: { ...process.env, NO_COLOR: "1" } },
  );
  expect(status).not.toBe(0);
  return [...stdout.matchAll(/error (\S+): src\/(\S+)/g)].map(([, rule, path]) => `${path} ${rule}`).sort();
}

test("the import-direction check fails on each wrong import, and on no other", () => {
  const found = violationsIn("directions", [
    ...TARGETS.map((path) => [path, "export {};"]),
    ...IMPORTS.map(([path, imported]) => [path, `import "${imported}";`]),
  ]);
  // So many wrong imports also make circles of folders.
  expect(found.filter((each) => !each.endsWith("no-folder-cycles"))).toEqual(
    IMPORTS.flatMap(([path, , rule]) => (rule ? `${path} ${rule}` : [])).sort(),
  );
});

test("it fails on a circle of files, of their types alone, or of folders", () => {
  const found = violationsIn("circles", [
    ["studio/jobs/hen.ts", 'import "./egg";'],
    ["studio/jobs/egg.ts", 'import "./hen";'],
    ["workers/ask.ts", 'import type { Reply } from "./reply"; export type Ask = Reply[];'],
    ["workers/reply.ts", 'import type { Ask } from "./ask"; export type Reply = { to: Ask };'],
    ["engine/simulation/home/live.ts", 'import "../performer/target";'],
    ["engine/simulation/home/target.ts", "export {};"],
    ["engine/simulation/performer/act.ts", 'import "../home/target";'],
    ["engine/simulation/performer/target.ts", "export {};"],
    ["studio/views/plan/symbols.ts", "export type Shape = string;"],
    ["studio/views/plan/playback.ts", 'import "../stage/pin";'],
    ["studio/views/stage/pin.ts", "export {};"],
    ["studio/views/stage/flat.ts", 'import type { Shape } from "../plan/symbols"; export type Flat = Shape;'],
  ]);
  expect(found).toEqual([
    "engine/simulation/home no-folder-cycles",
    "engine/simulation/performer no-folder-cycles",
    "studio/jobs/egg.ts no-cycles",
    "studio/views/plan no-folder-cycles",
    "studio/views/stage no-folder-cycles",
    "workers/ask.ts no-cycles",
  ]);
});
