import type { Median } from "../../../../engine/analysis/alarms/measures";
import { formatCount } from "../../../../engine/text";

/** Two significant figures. */
export function formatRate(rate: number): string {
  return formatCount(Number(rate.toPrecision(2)));
}

export function formatInterval(
  { low, high }: Pick<Median, "low" | "high">,
  format: (value: number) => string,
): string {
  return low === undefined || high === undefined
    ? "too few for an interval"
    : `${format(low)} to ${format(high)}`;
}
