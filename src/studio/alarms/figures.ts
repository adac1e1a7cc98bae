import type { Estimate } from "../../engine/analysis/alarms/measures";
import { formatCount } from "../../engine/text";

/** Two significant figures. */
export function formatRate(rate: number): string {
  return formatCount(Number(rate.toPrecision(2)));
}

export function formatInterval(
  { low, high }: Pick<Estimate, "low" | "high">,
  format: (value: number) => string,
): string {
  return `${format(low)} to ${format(high)}`;
}
