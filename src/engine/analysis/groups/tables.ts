import { SAVED_UNITS } from "../../amounts";
import { type Cell, csvOf } from "../observed/csv";
import type { GroupComparison } from "./compare-groups";

const HEADS =
  "measure unit group observations mean low high against difference difference_low difference_high effect_size p p_corrected finding";

/** A row for each measure and group. */
export function groupsCsv({ groups, measures }: GroupComparison): string {
  const rows = measures.flatMap(({ name, unit, groups: ratios, differences }) => {
    const [called, size] = SAVED_UNITS[unit];
    return groups.map(({ value, observations }, group): Cell[] => {
      const own = differences.find((each) => each.group === group);
      const [level, difference] = [ratios[group], own?.difference].map((each) =>
        [each?.mean, each?.low, each?.high].map((amount) =>
          Number.isNaN(each?.mean) ? null : amount && amount / size,
        ),
      );
      const against = own && (groups.length > 2 ? "the others" : groups[0].value);
      const finding = own?.standing === "finding" ? own.sentence : undefined;
      return [
        name,
        called,
        value,
        observations,
        ...level,
        against,
        ...difference,
        own?.effectSize,
        own?.p,
        own?.corrected,
        finding,
      ];
    });
  });
  return csvOf([HEADS.split(" "), ...rows]);
}
