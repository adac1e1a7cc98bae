import { FATES } from "../../protocol/alignment";
import { type Cell, csvOf } from "../observed/csv";
import { type Audit, figuresOfAudit } from "./audit";

const HEADS = ["measure", "by", "group", "count", "out_of", "unit", "estimate", "low", "high"];

/** Any cautions follow the figures, in a column of their own. */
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
  if (audit.cautions.length === 0) return csvOf([HEADS, ...rows]);
  return csvOf([
    [...HEADS, "caution"],
    ...rows.map((row) => [...row, null]),
    ...audit.cautions.map((caution) => ["Caution", ...HEADS.slice(1).map(() => null), caution]),
  ]);
}

/** A row for each observation. */
export function gridCsv(
  { by, groups, standards, checklist, uncleanTouches }: Audit,
  names: readonly string[],
): string {
  const steps = checklist?.steps ?? [];
  const counted = [checklist ?? [], uncleanTouches ?? []].flat();
  const groupOf = new Map(groups.flatMap(({ value, observations }) => observations.map((o) => [o, value])));
  const heads = [
    ...(by === undefined ? [] : [by]),
    ...standards.flatMap(({ name }) => [`${name}: kept`, `${name}: applies`]),
    ...steps.map(({ name }, step) => `${step + 1}. ${name}`),
    ...counted.map(({ name }) => name),
  ];
  const rows = names.map((name, o): Cell[] => [
    name,
    ...(by === undefined ? [] : [groupOf.get(o)]),
    ...standards.flatMap(({ tallies }) => [tallies.amounts[o], tallies.outOfs[o]]),
    ...steps.map((_, step) => FATES[checklist?.fates[o * steps.length + step] ?? 0]),
    ...counted.map(({ tallies }) => tallies.amounts[o]),
  ]);
  return csvOf([["observation", ...heads], ...rows]);
}
