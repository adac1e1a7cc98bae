import type { Estimate } from "../../../../engine/stats/intervals";
import { formatCount } from "../../../../engine/text";

/** Two significant figures. */
export function formatRate(rate: number): string {
  return formatCount(Number(rate.toPrecision(2)));
}

export function formatInterval({ low, high }: Partial<Estimate>, format: (value: number) => string): string {
  return low === undefined || high === undefined
    ? "too few for an interval"
    : `${format(low)} to ${format(high)}`;
}
