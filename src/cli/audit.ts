import { Command } from "commander";
import { type Audited, audit } from "../engine/analysis/audit/audit";
import { complianceCsv } from "../engine/analysis/audit/tables";
import type { Ratio } from "../engine/stats/intervals";
import { type ObservedOptions, observedIn, withObservedOptions } from "./observed";
import { print, printJson } from "./output";

function printed({ name, isShare, all, groups, periods }: Audited) {
  const figures = ({ amount, outOf, mean, low, high }: Ratio) => ({
    ...(isShare
      ? { kept: amount, applies: outOf, share: mean }
      : { total: amount, observations: outOf, mean }),
    low,
    high,
  });
  return {
    name,
    ...figures(all),
    groups: groups.map((part) => ({ group: part.value, ...figures(part) })),
    periods: periods.map((part) => ({ period: part.value, ...figures(part) })),
  };
}

export const auditCommand = withObservedOptions(
  new Command("audit")
    .description("print, as JSON, how often observations keep a protocol")
    .requiredOption("--protocol <file>", "JSON with standards, a procedure or both")
    .option("--by <column>", "also for each value of this column"),
).action(async (paths: string[], options: ObservedOptions) => {
  const { log, vocabulary, protocol } = await observedIn(paths, options);
  const result = audit(log, vocabulary, protocol, { by: options.by, bands: options.bands });
  const { observations, by, periodUnit, standards, overall, checklist, uncleanTouches, cautions } = result;
  for (const caution of cautions) console.error(caution);
  if (options.format === "csv") return print(complianceCsv(result));
  await printJson({
    ...{ observations, by, periodUnit },
    standards: standards.map((each) => ({ kind: each.kind, ...printed(each) })),
    overall: overall && printed(overall),
    procedure: checklist && {
      ...printed(checklist),
      skipped: checklist.skipped,
      extra: checklist.extra,
      steps: checklist.steps,
    },
    uncleanTouches: uncleanTouches && printed(uncleanTouches),
    warnings: cautions,
  });
});
