/** What each part of the engine may import, besides itself, `stats` and the files at the engine's root. */
const ENGINE = {
  stats: [],
  log: [],
  world: [],
  site: ["world"],
  model: ["world"],
  mining: ["log", "model", "site"],
  protocol: ["model", "site"],
  simulation: ["model", "site", "world", "protocol"],
  analysis: ["log", "model", "site", "world", "mining", "protocol", "simulation"],
  monitoring: ["log", "model", "site", "world", "simulation"],
  experiments: [
    "log",
    "model",
    "site",
    "world",
    "mining",
    "protocol",
    "simulation",
    "monitoring",
    "analysis",
  ],
  project: ["log", "model", "site", "world", "mining", "protocol", "simulation", "analysis", "experiments"],
  story: [
    "log",
    "model",
    "mining",
    "protocol",
    "simulation",
    "monitoring",
    "analysis",
    "experiments",
    "project",
  ],
};

/** What each layer of the studio may import, besides itself. The player is an entry of its own, with no project. */
const STUDIO = {
  app: ["screens", "panels", "views", "state", "jobs", "controls"],
  screens: ["panels", "views", "state", "jobs", "controls"],
  panels: ["views", "state", "jobs", "controls"],
  player: ["views", "controls"],
  views: ["jobs", "controls"],
  state: ["jobs", "controls"],
  jobs: ["controls"],
  controls: [],
};

/**
 * Where a folder has both files and subfolders, only one imports the other. In these parts of the engine the files are
 * what the subfolders build on. Everywhere else they are built on the subfolders.
 */
const SHARED_AT_THE_TOP = "log|model|site";
const BUILT_ON_TOP = `src/studio/.+|src/workers|src/engine/(?:${Object.keys(ENGINE)
  .filter((part) => !SHARED_AT_THE_TOP.includes(part))
  .join("|")})`;

const forbid = (name, from, to) => ({ name, severity: "error", from, to });

module.exports = {
  forbidden: [
    forbid("no-cycles", {}, { circular: true }),
    forbid("no-missing-modules", {}, { couldNotResolve: true, pathNot: "^virtual:" }),
    ...Object.entries(ENGINE).map(([part, allowed]) =>
      forbid(
        `engine-${part}-direction`,
        { path: `^src/engine/${part}/` },
        { path: "^src/engine/[^/]+/", pathNot: `^src/engine/(${[part, "stats", ...allowed].join("|")})/` },
      ),
    ),
    forbid("engine-stands-alone", { path: "^src/engine/" }, { path: "^src/(?!engine/)" }),
    forbid("examples-use-the-engine", { path: "^src/examples/" }, { path: "^src/(?!engine/|examples/)" }),
    forbid("workers-and-cli-skip-the-studio", { path: "^src/(workers|cli)/" }, { path: "^src/studio/" }),
    forbid("only-the-cli-uses-the-cli", { path: "^src/(?!cli/)" }, { path: "^src/cli/" }),
    forbid("only-the-cli-uses-node", { path: "^src/(?!cli/)" }, { dependencyTypes: ["core"] }),
    forbid(
      "no-interface-libraries-outside-the-studio",
      { path: "^src/(?!studio/)" },
      { path: "node_modules/(@types/)?(react|react-[^/]+|three|zustand|idb|@react-three|@xyflow)/" },
    ),
    forbid("diagram-uses-the-engine", { path: "^src/diagram/" }, { path: "^src/(?!engine/|diagram/)" }),
    ...Object.entries(STUDIO).map(([layer, allowed]) =>
      forbid(
        `studio-${layer}-direction`,
        { path: `^src/studio/${layer}/` },
        { path: "^src/studio/", pathNot: `^src/studio/(${[layer, ...allowed].join("|")})/` },
      ),
    ),
    forbid(
      "screens-stand-apart",
      { path: "^src/studio/screens/([^/]+)/" },
      { path: "^src/studio/screens/", pathNot: "^src/studio/screens/$1/" },
    ),
    { ...forbid("no-folder-cycles", { path: "^src/" }, { circular: true }), scope: "folder" },
    // The rule above takes a folder together with its subfolders, and so misses a circle between them.
    ...["[^/]+/[^/]+", "[^/]+/[^/]+/[^/]+"].map((below) =>
      forbid(
        "subfolders-skip-their-parents",
        { path: `^(${BUILT_ON_TOP})/${below}$` },
        { path: "^$1/[^/]+$" },
      ),
    ),
    forbid(
      "shared-files-skip-their-subfolders",
      { path: `^(src/engine(?:/(?:${SHARED_AT_THE_TOP}))?)/[^/]+$`, pathNot: "^src/engine/index" },
      { path: "^$1/[^/]+/" },
    ),
    forbid(
      "only-jobs-start-the-worker",
      { path: "^src/(?!studio/jobs/engine-worker)" },
      { path: "^src/workers/worker\\.ts" },
    ),
    forbid(
      "the-player-starts-no-worker",
      { path: "^src/studio/player/main" },
      { path: "^src/studio/jobs/", reachable: true },
    ),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    exclude: { path: "\\.test\\.ts$|^src/testing/" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "browser", "default", "types"],
      mainFields: ["module", "main", "types"],
    },
  },
};
