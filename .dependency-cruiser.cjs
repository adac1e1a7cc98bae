/** What each part of the engine may import, besides itself, `stats` and the files at the engine's root. */
const ENGINE = {
  stats: [],
  log: [],
  world: [],
  site: ["world"],
  model: ["world"],
  mining: ["log", "model", "site"],
  simulation: ["model", "site", "world"],
  analysis: ["log", "model", "site", "world", "mining", "simulation"],
  monitoring: ["log", "model", "site", "world", "simulation"],
  experiments: ["log", "model", "site", "world", "mining", "simulation", "monitoring", "analysis"],
  project: ["log", "model", "site", "world", "mining", "simulation", "analysis", "experiments"],
};

const forbid = (name, from, to) => ({ name, severity: "error", from, to });

module.exports = {
  forbidden: [
    forbid("no-cycles", {}, { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } }),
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
    forbid(
      "stage-and-timeline-take-props",
      { path: "^src/studio/views/(stage|plan|timeline)/" },
      { path: "^src/studio/state/" },
    ),
    forbid(
      "the-player-needs-no-project",
      { path: "^src/studio/player/main" },
      { path: "^src/studio/state/", reachable: true },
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
