import { groupBy } from "../../../maps";
import type { Range } from "./references";
import { plainRows, type Row, type Sheet } from "./sheet";

export type Merge = Range & { text: string };

/** `cells` has a merged value only in its first cell. `merges` are those that reach this row, from left to right. */
export type CoveredRow = Row & { merges: Merge[] };

/**
 * The rows that show a value of their own. One that lies wholly under merged cells only makes the row above it taller,
 * so the work depends on the values in a sheet, however far its ranges reach.
 */
export function* coveredRows(sheet: Sheet): Generator<CoveredRow> {
  const byTop = groupBy(sheet.merges, ({ top }) => top);
  let merges: Merge[] = [];
  let lastCovered = 0;
  for (const { line, cells } of plainRows(sheet)) {
    const isAfterBlank = line > lastCovered + 1;
    merges = merges.filter(({ bottom }) => bottom >= line);
    // Some programs keep what a merge hides, and some repeat its value in every cell.
    for (const { left, right } of merges) cells.fill("", left, right + 1);
    for (const range of byTop.get(line)?.sort((a, b) => a.left - b.left) ?? []) {
      const { left, bottom } = range;
      const right = Math.min(range.right, sheet.width - 1);
      if (!cells[left] || range.right < left || bottom < line) continue;
      merges.push({ top: line, left, bottom, right, text: cells[left] });
      cells.fill("", left + 1, right + 1);
      lastCovered = Math.max(lastCovered, bottom);
    }
    merges = withoutOverlaps(merges);
    lastCovered = Math.max(lastCovered, line);
    if (cells.some(Boolean)) yield { line, cells, isAfterBlank, merges };
  }
}

/** No spreadsheet lets ranges overlap, but a program that writes one may not check. */
function withoutOverlaps(merges: Merge[]): Merge[] {
  const apart: Merge[] = [];
  for (const merge of merges.toSorted((a, b) => a.left - b.left))
    if (merge.left > (apart.at(-1)?.right ?? -1)) apart.push(merge);
  return apart;
}

/** A row's cells, with each value that is merged down from above in the first of its columns. */
export function filledDown({ cells, merges }: CoveredRow): string[] {
  const filled = cells.slice();
  for (const { left, text } of merges) filled[left] = text;
  return filled;
}
