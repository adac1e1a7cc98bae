// Why a dead sensor can go unnoticed, and more often when she lives alone.

import { outcomesIn } from "../../../../engine/experiments/trials/tally";
import { quoted } from "../../../../engine/text";
import type { Bench, Column } from "./bench-columns";

function missedDeathsIn({ tallies, at }: Column): string[] {
  return tallies
    .flatMap((tally) => outcomesIn(tally, at))
    .flatMap(({ kind, result, where }) => (kind === "dead-sensor" && result === "missed" && where) || []);
}

/** Undefined unless more are missed with her alone than with the others. */
export function deadSensorsText({ fitted, alone }: Bench): string | undefined {
  const missed = alone ? missedDeathsIn(alone) : [];
  if (missed.length <= missedDeathsIn(fitted).length) return undefined;
  return `More dead sensors are missed if she lives alone (${quoted([...new Set(missed)])}). A sensor is taken for dead only when it has been silent for well over its usual longest. Others at home set it off daily, but by herself she may leave it for days, so the alarm is not yet due when it comes back to life.`;
}
