// The parts from which the trust report's sentences are made.
import type { Share } from "../../stats/fisher";
import { counted, formatCount, formatShare } from "../../text";
import { shareOf } from "./difference";

/** "all 20 real visits", "none of the 20 real visits", "17 of the 20 real visits (85%)". */
export function realOnes(share: Share, noun: string): string {
  const { count, outOf } = share;
  if (outOf === 1) return count === 1 ? `the one real ${noun}` : `no real ${noun}`;
  const all = counted(outOf, `real ${noun}`);
  if (count === outOf) return `all ${all}`;
  return count === 0
    ? `none of the ${all}`
    : `${formatCount(count)} of the ${all} (${formatShare(shareOf(share))})`;
}

/** "all simulated ones", "no simulated ones", "3% of simulated ones". */
export function simulatedOnes(share: Share, noun = "one"): string {
  const amount =
    share.count === 0 ? "no" : share.count === share.outOf ? "all" : `${formatShare(shareOf(share))} of`;
  return `${amount} simulated ${noun}s`;
}
