// What each observation of a log adds to the measures that a simulated visit also has.
import type { Log } from "../../log/log";
import { observationMs } from "../../log/observation-length";
import { getOrInsert } from "../../maps";
import { sequenceOf } from "../../mining/corpus/corpus";
import { type BoundProtocol, type Tally, talliesOf } from "../../protocol/bound";
import { type Ratio, ratioEstimate } from "../../stats/intervals";

export const STEPS = "steps";
export const VISIT_LENGTH = "visitLength";

/** With an entry for each observation of the log. */
export type Tallies = { amounts: Float64Array; outOfs: Float64Array };

export function emptyTallies({ length }: { length: number }): Tallies {
  return { amounts: new Float64Array(length), outOfs: new Float64Array(length) };
}

/** By the id of the measure. */
export function observedTallies(log: Log, protocol: BoundProtocol): Map<string, Tallies> {
  const all = new Map<string, Tallies>();
  for (const observation of log.observationNames.keys()) {
    function note(id: string, [amount, outOf]: Tally): void {
      const { amounts, outOfs } = getOrInsert(all, id, () => emptyTallies(log.observationNames));
      [amounts[observation], outOfs[observation]] = [amount, outOf];
    }
    const [sequence, ms] = [sequenceOf(log, observation), observationMs(log, observation)];
    note(STEPS, [sequence.length, 1]);
    if (ms >= 0) note(VISIT_LENGTH, [ms, 1]);
    for (const [id, tally] of talliesOf(protocol, sequence)) note(id, tally);
  }
  return all;
}

export function ratioAmong(
  { amounts, outOfs }: Tallies,
  observations: readonly number[],
  isShare: boolean,
): Ratio {
  const [some, of] = [amounts, outOfs].map((column) => Float64Array.from(observations, (o) => column[o]));
  return ratioEstimate(some, of, isShare);
}
