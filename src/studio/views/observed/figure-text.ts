import { observedText, scaleFor, type Unit, withUnit } from "../../../engine/amounts";
import type { Estimate, Ratio } from "../../../engine/stats/intervals";
import { formatCount } from "../../../engine/text";

/** "23.4 min" and "19.1 to 27.7", in the unit that suits `typical`. A difference has its sign. */
export function observedParts(
  unit: Unit,
  { mean, low, high }: Estimate,
  typical = mean,
  isDifference = false,
): [string, string] {
  if (Number.isNaN(mean)) return ["–", ""];
  const scale = scaleFor(unit, typical);
  const [amount, from, to] = [mean, low, high].map((each) => observedText(each, scale).replace("-", "−"));
  const signed = isDifference && mean > 0 ? `+${amount}` : amount;
  return [
    isDifference && unit === "share" ? `${signed} points` : withUnit(signed, scale),
    low < high ? `${from} to ${to}` : "",
  ];
}

/** "32 of 127", or "208 in 10" for what is not a share. */
export function tallyText({ amount, outOf }: Ratio, isShare: boolean): string {
  return `${formatCount(amount)} ${isShare ? "of" : "in"} ${formatCount(outOf)}`;
}

export function pText(p: number | undefined): string {
  return p === undefined ? "" : p < 0.001 ? "<0.001" : p.toFixed(p < 0.1 ? 3 : 2);
}
