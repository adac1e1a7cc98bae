import type { IncidentKind } from "../../../../engine/simulation/scenario/incident";
import type { Estimate } from "../../../../engine/stats/intervals";
import { formatCount, formatDuration } from "../../../../engine/text";

export const INCIDENT_NOUNS: Record<IncidentKind, [one: string, many: string]> = {
  fall: ["fall", "falls"],
  "not-getting-up": ["morning in bed", "mornings in bed"],
  "night-wandering": ["night wandering", "night wanderings"],
  "going-out-less": ["decline in outings", "declines in outings"],
  "forgotten-medication": ["forgotten dose", "forgotten doses"],
  "cooker-left-on": ["cooker left on", "cookers left on"],
  "dead-sensor": ["dead sensor", "dead sensors"],
};

/** Two significant figures. */
export function formatRate(rate: number): string {
  return formatCount(Number(rate.toPrecision(2)));
}

/** "1 false alarm", "0.25 false alarms". */
export function falseAlarmsText(rate: number): string {
  return `${formatRate(rate)} false ${formatRate(rate) === "1" ? "alarm" : "alarms"}`;
}

/** "after 22 min", or "at once" for what was seen as it happened. */
export function afterText(ms: number): string {
  return ms < 1000 ? "at once" : `after ${formatDuration(ms)}`;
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
