// How near a study's standards come to the audit's, for everyone and for each group of a public log, with the leaning
// and without: UNDERSTUDY_DATA=... npx tsx bench/agreement.ts [part of a file name]
import { join } from "node:path";
import { audit } from "../src/engine/analysis/audit/audit";
import { withInputFixed } from "../src/engine/experiments/study/knobs";
import { mine } from "../src/engine/mining/mine";
import { columnOfInput } from "../src/engine/model/input";
import { DEFAULT_SETTINGS } from "../src/engine/model/mining-record";
import { valueText } from "../src/engine/model/sentences";
import { auditFor } from "../src/engine/project/audit-of";
import { emptyProject } from "../src/engine/project/document/project";
import { withModel } from "../src/engine/project/edit/with-model";
import { handsOf } from "../src/engine/protocol/bound";
import { fiveMoments } from "../src/engine/protocol/hands";
import { NO_PROTOCOL } from "../src/engine/protocol/protocol";
import type { Standard, StandardKind } from "../src/engine/protocol/standard";
import { type Vocabulary, vocabularyOfLog } from "../src/engine/protocol/vocabulary";
import { average } from "../src/engine/stats/summary";
import { defaultLog } from "../src/testing/default-log";
import { comparisonOf } from "../src/testing/shifts";

const TARGET_POINTS = 3;
const FEWEST_OPPORTUNITIES = 5;
const STUDY = { runs: 50, takesModelsAsTrue: true };

const standard = (task: string, kind: StandardKind, ...of: string[]): Standard => ({
  ...{ id: `${task} ${kind}`, name: "" },
  ...{ kind, tasks: [task], of },
});

const LOGS: Record<string, (vocabulary: Vocabulary) => Standard[]> = {
  "care/king-contacts.csv": (vocabulary) => fiveMoments(handsOf(NO_PROTOCOL, vocabulary)),
  "care/catheter.csv": () => [
    standard("Anesthetize", "before", "Puncture"),
    standard("Puncture", "at-most-once"),
    standard("Check catheter position", "done"),
  ],
  "event-logs/receipt.csv": () => [
    standard("T06 Determine necessity of stop advice", "before", "T02 Check confirmation of receipt"),
    standard(
      "T10 Determine necessity to stop indication",
      "after",
      "T05 Print and send confirmation of receipt",
    ),
    standard("T02 Check confirmation of receipt", "at-most-once"),
  ],
};

const folder = process.env.UNDERSTUDY_DATA;
if (!folder) console.log("Skipped: UNDERSTUDY_DATA does not name the folder of public logs.");

for (const [file, standardsOf] of Object.entries(LOGS)) {
  if (!folder || !file.includes(process.argv[2] ?? "")) continue;
  const log = await defaultLog(join(folder, file));
  const [model, vocabulary] = [mine(log, DEFAULT_SETTINGS), vocabularyOfLog(log.taskNames)];
  const protocol = { standards: standardsOf(vocabulary) };
  const project = { ...withModel(emptyProject(file), model, "ward"), protocol };
  const [plain] = project.scenarios;
  for (const lastAudit of [undefined, auditFor(project, log)]) {
    const gaps = [undefined, ...(model.mining?.training.groups ?? [])].flatMap((group) => {
      const scenarios = [group ? withInputFixed(plain, "", group) : plain];
      const [{ outcomes }] = comparisonOf({ ...project, scenarios, lastAudit }, STUDY).scenarios;
      const { standards } = audit(log, vocabulary, protocol, {
        by: group && columnOfInput(group.input),
        bands: 0,
      });
      return standards.flatMap(({ id, all, groups }) => {
        const seen = group ? groups.find(({ value }) => value === valueText(group.value)) : all;
        const isTelling = seen && outcomes[id] && seen.outOf >= FEWEST_OPPORTUNITIES;
        return isTelling ? 100 * Math.abs(outcomes[id].mean - seen.mean) : [];
      });
    });
    console.log(
      `${file}, ${lastAudit ? "leaning" : "the model alone"}: ${gaps.length} figures, out by ${average(gaps).toFixed(1)} points on average and ${Math.max(...gaps).toFixed(1)} at worst`,
    );
    if (lastAudit && !(average(gaps) <= TARGET_POINTS)) process.exitCode = 1;
  }
}
