// Mines the odd observations of each public log from their tasks alone, and tests on the even ones:
// UNDERSTUDY_DATA=... npx tsx bench/fit.ts [part of a file name]
import { join } from "node:path";
import {
  countDistance,
  distancesBy,
  orderDistance,
  trigramDistance,
} from "../src/engine/analysis/fit/distances";
import { chainSequences, modelSequences } from "../src/engine/analysis/fit/sequences";
import { tallyOf } from "../src/engine/analysis/fit/tally";
import { vocabularyOf } from "../src/engine/analysis/fit/vocabulary";
import type { Log } from "../src/engine/log/log";
import { allObservations } from "../src/engine/mining/corpus/corpus";
import { mine } from "../src/engine/mining/mine";
import { DEFAULT_SETTINGS } from "../src/engine/model/mining-record";
import type { Model } from "../src/engine/model/model";
import { average } from "../src/engine/stats/summary";
import { defaultLog } from "../src/testing/default-log";

type Target = { file: string; gap?: number; points?: number; rules?: number; leftOut?: number };

/** Logs without a target show how the method does on other data. */
const LOGS: Target[] = [
  { file: "care/king-contacts.csv", gap: 0.7, points: 8, rules: 24 },
  { file: "care/catheter.csv", gap: 0.65, points: 8, rules: 24, leftOut: 0.05 },
  { file: "care/sepsis.csv", gap: 0.85 },
  { file: "event-logs/receipt.csv", gap: 0.85 },
  { file: "care/king-medication-round.txt" },
  { file: "observer-tools/mvad.csv" },
  { file: "event-logs/reviewing.csv" },
  { file: "event-logs/a12f0n00.xes.gz" },
  { file: "home/OrdonezB_ADLs.txt" },
];

/** With 10,000 the seed alone moves the gap closed by 0.2 on a small log. The steps only stop a model that runs away. */
const EFFORT = { observations: 200_000, steps: 20_000_000 };
const LEFT_OUT_EFFORT = { ...EFFORT, observations: 20_000 };

/** By 3-gram, count and order distance. Null where a plain chain leaves no gap. */
function gapsClosed(log: Log): (number | null)[] {
  const [odd, even] = [0, 1].map((parity) => allObservations(log).filter((index) => index % 2 === parity));
  const attributes = log.attributes.map(({ name }) => ({ name, use: false }));
  const model = mine(log, { ...DEFAULT_SETTINGS, attributes }, odd);
  const { names, sequenceOf } = vocabularyOf(model, log);
  const trained = tallyOf(odd.map(sequenceOf), names.length);
  const sets = {
    trained,
    tested: tallyOf(even.map(sequenceOf), names.length),
    model: tallyOf(modelSequences(model, EFFORT), names.length),
    chain: tallyOf(chainSequences(trained.triples, names.length, EFFORT), names.length),
  };
  return [trigramDistance, countDistance, orderDistance].map(
    (distance) => distancesBy(distance, sets).gapClosed,
  );
}

/** Of the tasks that every observation did, the one that simulated observations leave out most often. */
function worstLeftOut(model: Model, log: Log): { task: string; share: number } | undefined {
  const { names, sequenceOf } = vocabularyOf(model, log);
  const real = tallyOf(allObservations(log).map(sequenceOf), names.length);
  const { times, observations } = tallyOf(modelSequences(model, LEFT_OUT_EFFORT), names.length);
  return names
    .flatMap((task, number) =>
      real.times[number][0] === 0 ? { task, share: times[number][0] / observations } : [],
    )
    .sort((a, b) => b.share - a.share)[0];
}

async function measure(folder: string, filter = ""): Promise<void> {
  console.error = () => {};
  const rows = [];
  for (const target of LOGS.filter(({ file }) => file.includes(filter))) {
    const log = await defaultLog(join(folder, target.file));
    const gaps = gapsClosed(log);
    const mean = average(gaps.filter((gap) => gap !== null));
    const whole = mine(log, DEFAULT_SETTINGS);
    const points = whole.procedures.flatMap(({ nodes }) => nodes.filter((node) => node.kind === "decision"));
    const rules = points.reduce((total, point) => total + point.rules.length + 1, 0);
    const leftOut = worstLeftOut(whole, log);
    const isMet =
      (target.gap === undefined || mean >= target.gap) &&
      points.length <= (target.points ?? Number.POSITIVE_INFINITY) &&
      rules <= (target.rules ?? Number.POSITIVE_INFINITY) &&
      (leftOut?.share ?? 0) <= (target.leftOut ?? 1);
    if (!isMet) process.exitCode = 1;
    rows.push({
      log: target.file.split("/")[1],
      "gap closed: 3-gram, count, order": gaps.map((gap) => gap?.toFixed(2) ?? "no gap").join(", "),
      mean: `${Number.isNaN(mean) ? "no gap" : mean.toFixed(2)}${target.gap ? ` (target ${target.gap})` : ""}`,
      "points, rules": `${points.length}, ${rules}`,
      "most left out": leftOut ? `${(100 * leftOut.share).toFixed(1)}% ${leftOut.task}` : "",
      met: isMet,
    });
  }
  console.table(rows);
}

if (process.env.UNDERSTUDY_DATA) await measure(process.env.UNDERSTUDY_DATA, process.argv[2]);
else console.log("Skipped: set UNDERSTUDY_DATA to the folder of public logs.");
