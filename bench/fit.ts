// Mines the odd observations of each public log and tests on the even ones: UNDERSTUDY_DATA=... npx tsx bench/fit.ts
import { join } from "node:path";
import { fitReport } from "../src/engine/analysis/fit/report";
import { keepObservations } from "../src/engine/log/select";
import { mine } from "../src/engine/mining/mine";
import { MOST_DECISION_POINTS, MOST_RULES } from "../src/engine/mining/rules/splits";
import { DEFAULT_SETTINGS } from "../src/engine/model/mining-record";
import { defaultLog } from "../src/testing/default-log";

/** Logs without a gap to close show how the method does on other data. */
const LOGS = [
  { file: "care/sepsis.csv", gap: 0.9, bits: 0.4 },
  { file: "event-logs/receipt.csv", gap: 0.85, bits: 0.3 },
  { file: "care/catheter.csv", gap: 0.4, bits: 0 },
  { file: "care/king-contacts.csv", gap: 0.35, bits: 0 },
  { file: "care/king-medication-round.txt", bits: 0 },
  { file: "observer-tools/mvad.csv", bits: 0 },
  { file: "event-logs/reviewing.csv", bits: 0 },
  { file: "event-logs/a12f0n00.xes.gz", bits: 0 },
  { file: "home/OrdonezB_ADLs.txt", bits: 0 },
];

async function measure(folder: string): Promise<void> {
  console.error = () => {};
  const rows = [];
  for (const { file, gap, bits } of LOGS) {
    const log = await defaultLog(join(folder, file));
    const [odd, even] = [0, 1].map((parity) => keepObservations(log, (index) => index % 2 === parity));
    const model = mine(odd, DEFAULT_SETTINGS);
    const { trigramDistance: distance, bitsPerStep } = fitReport(model, even);
    const points = model.procedures[0].nodes.filter((node) => node.kind === "decision");
    const rules = points.reduce((total, point) => total + point.rules.length + 1, 0);
    const saved = bitsPerStep.chain - bitsPerStep.model;
    const isMet =
      (gap === undefined || (distance.gapClosed ?? 0) >= gap) &&
      saved >= bits - 1e-9 &&
      points.length <= MOST_DECISION_POINTS &&
      rules <= MOST_RULES;
    if (!isMet) process.exitCode = 1;
    rows.push({
      log: file.split("/")[1],
      "model, chain, floor": [distance.model, distance.chain, distance.floor]
        .map((each) => each.toFixed(3))
        .join(" "),
      "gap closed": `${distance.gapClosed?.toFixed(2) ?? "no gap"}${gap ? ` (target ${gap})` : ""}`,
      "bits saved": `${saved.toFixed(2)} of ${bitsPerStep.chain.toFixed(2)}`,
      "points, rules": `${points.length}, ${rules}`,
      met: isMet,
    });
  }
  console.table(rows);
}

if (process.env.UNDERSTUDY_DATA) await measure(process.env.UNDERSTUDY_DATA);
else console.log("Skipped: set UNDERSTUDY_DATA to the folder of public logs.");
