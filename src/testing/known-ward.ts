// A ward whose true differences are known, for testing how often an interval covers them.
import { batchesOf, playBatch } from "../engine/experiments/batches";
import { compared } from "../engine/experiments/comparison";
import { logFromObservations } from "../engine/log/from-observations";
import { mine } from "../engine/mining/mine";
import { DEFAULT_SETTINGS } from "../engine/model/mining-record";
import { auditFor } from "../engine/project/audit-of";
import { emptyProject } from "../engine/project/document/project";
import { withModel } from "../engine/project/edit/with-model";
import { experimentIn } from "../engine/project/study-of";
import { draw, lognormalWith } from "../engine/stats/distribution";
import { randomStream } from "../engine/stats/random";

const SECONDS = { begin: 10, alpha: 20, beta: 40, gamma: 60, finish: 10 };
/** The chance of alpha, of another beta, and of gamma after each beta, and the pace. */
const TEAMS = { A: [0.3, 0.5, 0.4, 1], B: [0.3, 0.5, 0.4, 0.75] };

/** Some people are slow at everything. Every other visit is team B's. */
export function knownLog(count, seed) {
  const random = randomStream(seed, "ward", count);
  const observations = Array.from({ length: count }, (_, visit) => {
    const team = visit % 2 ? "B" : "A";
    const [first, again, then, pace] = TEAMS[team];
    const tasks = ["begin", ...(random() < first ? ["alpha"] : [])];
    do tasks.push("beta", ...(random() < then ? ["gamma"] : []));
    while (random() < again);
    const own = pace * draw(lognormalWith(1, 0.25), random);
    let nowMs = 0;
    const steps = [...tasks, "finish"].map((task) => {
      const startMs = nowMs;
      nowMs += Math.round(1000 * own * draw(lognormalWith(SECONDS[task], SECONDS[task] / 2), random));
      return { task, startMs, endMs: nowMs };
    });
    return { name: String(visit), steps, attributes: new Map([["team", team]]) };
  });
  return logFromObservations(observations, "elapsed");
}

const PACE = 0.875;
const MEAN_OF_A = 10 + 0.3 * 20 + 2 * (40 + 0.4 * 60) + 10;
const change = (each) => ({ changes: [{ id: "1", ...each }] });
const team = (value) => ({ inputs: [{ input: "attribute:team", value }] });

/** Each is a baseline, a scenario, a measure and the true difference in it. */
export const QUESTIONS = {
  "one group against another": [team("A"), team("B"), "visitLength", -250 * MEAN_OF_A],
  "a group against everyone": [{}, team("B"), "visitLength", -125 * MEAN_OF_A],
  "a raised standard": [{}, change({ do: "standard", standard: "1", share: 0.8 }), "standard:1", 0.5],
  "another duration": [
    {},
    change({ do: "duration", task: "task:gamma", meanMs: 30_000 }),
    "visitLength",
    800 * (30 - 60 * PACE),
  ],
  "another share": [
    {},
    change({ do: "share", procedure: "main", node: "task:begin", to: "task:beta", share: 0.2 }),
    "visitLength",
    500 * 20 * PACE,
  ],
  "an inserted task": [
    {},
    change({ do: "insert", name: "delta", before: "task:beta", share: 1, meanMs: 15_000 }),
    "visitLength",
    2 * 15_000,
  ],
};

/** For each question, the difference that one study of so many observations finds, or undefined if it gives no figure. */
export function differencesFound(count, seed, study = {}, questions = Object.keys(QUESTIONS)) {
  const log = knownLog(count, seed);
  const model = mine(log, DEFAULT_SETTINGS);
  const project = withModel(emptyProject("Ward"), model, "ward");
  const protocol = { standards: [{ id: "1", name: "", kind: "before", tasks: ["alpha"], of: ["beta"] }] };
  const lastAudit = auditFor({ ...project, protocol }, log);
  const [plain] = project.scenarios;
  const scenarioOf = ({ inputs, changes }, id) => ({
    ...plain,
    id,
    changes,
    cast: [{ ...plain.cast[0], inputs }],
  });
  const found = {};
  for (const baseline of new Set(questions.map((name) => JSON.stringify(QUESTIONS[name][0])))) {
    const names = questions.filter((name) => JSON.stringify(QUESTIONS[name][0]) === baseline);
    const scenarios = [
      scenarioOf(JSON.parse(baseline), "baseline"),
      ...names.map((name) => scenarioOf(QUESTIONS[name][1], name)),
    ];
    const experiment = experimentIn(
      { ...project, protocol, lastAudit, scenarios },
      { runs: 30, seed, tasks: [], ...study },
    );
    const batches = batchesOf(experiment);
    const results = batches.map((batch) => playBatch(experiment, batch));
    for (const { id, outcomes } of compared(experiment, batches, results).scenarios.slice(1))
      found[id] = outcomes[QUESTIONS[id][2]]?.difference;
  }
  return found;
}

export const covers = (question, { low, high }) =>
  low <= QUESTIONS[question][3] && QUESTIONS[question][3] <= high;
