// A visit to the same room on another day, or hours later, shows only in the times.
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../calendar";
import { sortedCopy, sortedQuantile } from "../../stats/summary";
import { eachGroup, type Groups, type RowTimes } from "../time/timed-rows";

type Named = Groups & { names: string[] };

/** A pause ends a visit if it is this long, and this many times the longer of the usual ones. */
const PAUSE = { leastMs: 2 * HOUR_MS, timesTheUsual: 20 };
/** If more of the rows go back in time, going back says nothing. */
const MOST_BACKWARD = 1 / 8;

/** Splits each group, in file order, at a new day, at a long pause, and where the time falls well back and stays there. */
export function splitAtTimeJumps(groups: Named, { start, end }: RowTimes): Named {
  const timeOf = (row: number) => (Number.isNaN(start.ms[row]) ? end.ms[row] : start.ms[row]);
  const dayOf = (row: number) => Math.floor((timeOf(row) + start.zoneMinutes[row] * MINUTE_MS) / DAY_MS);
  const timed = [...eachGroup(groups)].map((rows) => rows.filter((row) => !Number.isNaN(timeOf(row))));
  const gapsMs = timed.flatMap((rows) =>
    Array.from(rows.subarray(1), (row, i) => timeOf(row) - timeOf(rows[i])),
  );
  const isInOrder = gapsMs.filter((ms) => ms < 0).length <= Math.max(1, MOST_BACKWARD * gapsMs.length);
  const usualMs = sortedQuantile(sortedCopy(gapsMs.map(Math.abs)), 0.7);
  const pauseMs = Math.max(PAUSE.leastMs, PAUSE.timesTheUsual * usualMs);

  function isJump(rows: Uint32Array, i: number): boolean {
    const [before, row] = [rows[i - 1], rows[i]];
    const gapMs = timeOf(row) - timeOf(before) - Math.max(0, end.ms[before] - timeOf(before) || 0);
    // Work may run straight through midnight.
    if (
      dayOf(row) !== dayOf(before) &&
      Math.abs(timeOf(row) - timeOf(before)) > HOUR_MS &&
      (gapMs > HOUR_MS || timeOf(row) < timeOf(before))
    )
      return true;
    const staysMs = timeOf(rows[i + 1]) - timeOf(rows[i - 2]);
    if (gapMs > pauseMs) return !(staysMs < pauseMs);
    return isInOrder && timeOf(row) < timeOf(before) - HOUR_MS / 2 && staysMs < -HOUR_MS / 2;
  }
  const [names, offsets]: [string[], number[]] = [[], []];
  timed.forEach((rows, g) => {
    const opening = new Set(rows.filter((_, i) => i > 0 && isJump(rows, i)));
    for (let at = groups.offsets[g]; at < groups.offsets[g + 1]; at++) {
      if (at > groups.offsets[g] && !opening.has(groups.rows[at])) continue;
      names.push(groups.names[g]);
      offsets.push(at);
    }
  });
  return { rows: groups.rows, names, offsets: Uint32Array.from([...offsets, groups.rows.length]) };
}
