import { FATES } from "../../protocol/alignment";
import { type Cell, csvOf } from "../observed/csv";
import { type Audit, figuresOfAudit } from "./audit";

export function complianceCsv(audit: Audit): string {
  const rows = figuresOfAudit(audit).flatMap(({ name, isShare, all, groups, periods }) => {
    const size = isShare ? 0.01 : 1;
    return [
      { of: "all", value: "", ...all },
      ...groups.map((part) => ({ of: audit.by, ...part })),
      ...periods.map((part) => ({ of: audit.periodUnit, ...part })),
    ].map(({ of, value, amount, outOf, mean, low, high }): Cell[] => [
      ...[name, of, value, amount, outOf, isShare ? "percent" : "per observation"],
      ...[mean, low, high].map((each) => (outOf > 0 ? each / size : null)),
    ]);
  });
  return csvOf([["measure", "by", "group", "count", "out_of", "unit", "estimate", "low", "high"], ...rows]);
}

/** A row for each observation. */
export function gridCsv({ standards, checklist, uncleanTouches }: Audit, names: readonly string[]): string {
  const steps = checklist?.steps ?? [];
  const counted = [checklist ?? [], uncleanTouches ?? []].flat();
  const heads = [
    ...standards.flatMap(({ name }) => [`${name}: kept`, `${name}: applies`]),
    ...steps.map(({ name }, step) => `${step + 1}. ${name}`),
    ...counted.map(({ name }) => name),
  ];
  const rows = names.map((name, o): Cell[] => [
    name,
    ...standards.flatMap(({ tallies }) => [tallies.amounts[o], tallies.outOfs[o]]),
    ...steps.map((_, step) => FATES[checklist?.fates[o * steps.length + step] ?? 0]),
    ...counted.map(({ tallies }) => tallies.amounts[o]),
  ]);
  return csvOf([["observation", ...heads], ...rows]);
}
