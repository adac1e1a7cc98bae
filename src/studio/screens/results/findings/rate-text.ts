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

/** In no currency: "620", "12.50". */
export function formatMoney(amount: number): string {
  const digits = Number.isInteger(amount) ? 0 : 2;
  return amount.toLocaleString("en-GB", { minimumFractionDigits: digits, maximumFractionDigits: digits });
}
