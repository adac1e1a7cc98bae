// Tables with a row for each frame, second or sensor event, in which a step is a run of rows with one task.
import { median } from "../../stats/summary";
import { eachGroup, type Groups, type RowTimes } from "../time/timed-rows";

const GAPS_SAMPLED = 5000;
/** Rows further apart than this many ticks have a missing row, or a pause in the recording, between them. */
const LONGEST_GAP = 1.5;

/** The time from one row to the next, if it is nearly always the same. Rows that share a time are not counted. */
export function tickOf(gapsMs: number[]): number | undefined {
  const apart = gapsMs.filter((ms) => ms > 0);
  const tickMs = median(apart);
  const even = apart.filter((ms) => Math.abs(ms - tickMs) <= tickMs / 4).length;
  return apart.length > 1 && even >= 0.7 * apart.length ? tickMs : undefined;
}

function gapsIn(groups: Groups, ms: Float64Array): number[] {
  const gapsMs: number[] = [];
  for (const group of eachGroup(groups))
    for (let i = 1; i < group.length && gapsMs.length < GAPS_SAMPLED; i++)
      gapsMs.push(ms[group[i]] - ms[group[i - 1]]);
  return gapsMs;
}

/**
 * Keeps the first row of each run, with the run's times, and gives for each the row that closed it. Evenly spaced rows
 * each last until the next is due, and several tasks can run side by side. Other runs end with their last row.
 */
export function joinRuns(
  groups: Groups,
  { start, end, clock }: RowTimes,
  taskOfRow: (row: number) => number,
  unused: Uint8Array,
): { groups: Groups; lastRowOf: Uint32Array } {
  const hasEnds = end.ms.some(Number.isFinite);
  const tickMs = clock === "none" ? undefined : tickOf(gapsIn(groups, start.ms));
  const lastRowOf = new Uint32Array(start.ms.length).map((_, row) => row);
  const rows = new Uint32Array(groups.rows.length);
  const offsets = [0];
  let count = 0;
  for (const group of eachGroup(groups)) {
    const running = new Map<number, number>();
    for (const [i, row] of group.entries()) {
      if (!hasEnds) {
        const gapMs = start.ms[group[i + 1]] - start.ms[row];
        const lengthMs = tickMs && gapMs > 0 && gapMs <= LONGEST_GAP * tickMs ? gapMs : (tickMs ?? 0);
        end.ms[row] = start.ms[row] + lengthMs;
        end.zoneMinutes[row] = start.zoneMinutes[row];
      }
      const first = running.get(taskOfRow(row));
      const last = first === undefined ? undefined : lastRowOf[first];
      const goesOn =
        last !== undefined &&
        (tickMs && !Number.isNaN(start.ms[row] - start.ms[last])
          ? start.ms[row] - start.ms[last] <= LONGEST_GAP * tickMs
          : last === group[i - 1] && !unused[row - 1]);
      if (first === undefined || !goesOn) {
        running.set(taskOfRow(row), row);
        rows[count++] = row;
        continue;
      }
      lastRowOf[first] = row;
      if (Number.isNaN(end.ms[row])) continue;
      end.ms[first] = end.ms[row];
      end.zoneMinutes[first] = end.zoneMinutes[row];
    }
    offsets.push(count);
  }
  return { groups: { rows: rows.subarray(0, count), offsets: Uint32Array.from(offsets) }, lastRowOf };
}
