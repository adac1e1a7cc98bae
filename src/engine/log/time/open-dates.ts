import type { TimeChoices } from "./timed-rows";

/** Why the order of day and month has to be asked. */
export function describeOpenDates({ example, conflict }: NonNullable<TimeChoices["openDates"]>): string {
  return conflict
    ? `The dates are written both ways (${conflict[0]} and ${conflict[1]}), so ${example} could have its day or its month first.`
    : `Nothing in the file says whether dates such as ${example} have the day or the month first.`;
}
