import { estimateTexts, scaleFor } from "../amounts";
import type { Estimate } from "../stats/intervals";
import type { Measure } from "./measures/measure";

/** 0 unless the whole interval is on one side. */
export function directionOf({ low, high }: Estimate): -1 | 0 | 1 {
  return high < 0 ? -1 : low > 0 ? 1 : 0;
}

/** "Rounds end 11 minutes sooner, between 8 and 14." */
export function differenceSentence({ unit, says }: Measure, difference: Estimate): string {
  const { mean, low, high } = difference;
  if (low === 0 && high === 0) return "No difference at all.";
  const direction = directionOf(difference);
  if (direction === 0) return "No clear difference.";
  const scale = scaleFor(unit, mean);
  const [amount, ...ends] = estimateTexts(difference, scale).map((text) => text.replace("-", ""));
  const [from, to] = direction < 0 ? ends.reverse() : ends;
  const said = says
    .replace("#", `${amount} ${amount === "1" ? scale.one : scale.many}`.trim().replace(" %", "%"))
    .replace(/\{(\w+)\|(\w+)\}/, direction < 0 ? "$1" : "$2");
  return from === to ? `${said}.` : `${said}, between ${from} and ${to}.`;
}
