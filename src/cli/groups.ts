import { Command } from "commander";
import {
  compareGroups,
  type Difference,
  findingsIn,
  methodSentence,
} from "../engine/analysis/groups/compare-groups";
import { groupsCsv } from "../engine/analysis/groups/tables";
import { valuesIn } from "./arguments";
import { type ObservedOptions, observedIn, withObservedOptions } from "./observed";
import { print, printJson } from "./output";

type Options = ObservedOptions & { by: string; values?: string[]; pairBy?: string };

export const groupsCommand = withObservedOptions(
  new Command("groups")
    .description("print, as JSON, how groups of observations differ")
    .requiredOption("--by <column>", "the column that makes the groups")
    .option("--values <values>", "those to compare, with commas between (default: all)", valuesIn)
    .option("--pair-by <column>", "the column that says who, or none (default: one that identifies people)")
    .option("--protocol <file>", "also compare these standards, or this procedure"),
).action(async (paths: string[], options: Options) => {
  const { log, vocabulary, protocol } = await observedIn(paths, options);
  const { by, values, bands } = options;
  const pairBy = options.pairBy === "none" ? null : options.pairBy;
  const comparison = compareGroups(log, vocabulary, protocol, { by, values, bands, pairBy });
  const { groups, design, measures, cautions } = comparison;
  for (const caution of cautions) console.error(caution);
  if (options.format === "csv") return print(groupsCsv(comparison));
  const figures = ({ group, difference, own, others, effectSize, p, corrected, people }: Difference) => ({
    group: groups[group].value,
    against: groups.length > 2 ? undefined : groups[0].value,
    ...{ difference: difference.mean, low: difference.low, high: difference.high },
    ...{ ratio: own.mean / others.mean, effectSize, p, pCorrected: corrected, people },
  });
  const told = (standing: Difference["standing"]) =>
    findingsIn(comparison, standing).map((each) => ({
      sentence: each.sentence,
      measure: each.measure.id,
      ...figures(each),
    }));
  await printJson({
    ...{ by, groups, pairedBy: design.kind === "paired" ? design.column : undefined },
    findings: told("finding"),
    leads: told("lead"),
    warnings: cautions,
    method: methodSentence(comparison),
    measures: measures.map(({ id, name, unit, groups: ratios, differences }) => ({
      ...{ id, name, unit },
      groups: ratios.map(({ mean, low, high, amount, outOf }, group) => ({
        ...{ group: groups[group].value, mean, low, high, total: amount, outOf },
      })),
      differences: differences.map(figures),
    })),
  });
});
