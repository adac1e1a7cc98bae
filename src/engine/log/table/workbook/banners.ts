import { type CoveredRow, coveredRows, filledDown, type Merge } from "./covered-rows";
import type { Sheet } from "./sheet";

/** A column with fewer values than this, beside the fullest, does not count towards the table's width. */
const MAIN_SHARE = 0.2;

function loneMerge({ line, cells, merges }: CoveredRow): Merge | undefined {
  const [merge] = merges;
  return merges.length === 1 && merge.top === line && cells.filter(Boolean).length === 1 ? merge : undefined;
}

/** The lines of titles, notes and group headings: values that are alone in their row and merged across the table. */
export function bannerLines(sheet: Sheet): Set<number> {
  const uses = new Array<number>(sheet.width).fill(0);
  const lone: Merge[] = [];
  for (const row of coveredRows(sheet)) {
    const merge = loneMerge(row);
    if (merge) lone.push(merge);
    const cells = filledDown(row);
    if (cells.filter(Boolean).length < 2) continue;
    for (const [c, cell] of cells.entries()) if (cell) uses[c]++;
  }
  const first = uses.findIndex(Boolean);
  if (first < 0) return bannersInList(sheet);

  const most = uses.reduce((a, b) => Math.max(a, b));
  const main = [...uses.keys()].filter((c) => uses[c] >= MAIN_SHARE * most);
  const wide = lone.filter(({ left, right }) => {
    const covered = main.filter((c) => c >= left && c <= right).length;
    return left <= first && covered > Math.max(1, main.length / 2);
  });
  const ordinary = ordinaryValues(sheet, wide, first);
  return new Set(wide.filter((merge) => !ordinary.has(merge)).map(({ top }) => top));
}

/** A list has one column, so a merge stands out only where most of its rows have none. */
function bannersInList({ merges, lines }: Sheet): Set<number> {
  const across = merges.filter(({ left, right }) => right > left);
  return new Set(across.length < lines.length / 2 ? across.map(({ top }) => top) : []);
}

/**
 * Those whose text the column also has in full rows: a step with no times, or one state all day. A heading that only
 * announces the name in the rows under it, and is met nowhere before, is still a heading.
 */
function ordinaryValues(sheet: Sheet, wide: Merge[], column: number): Set<Merge> {
  if (wide.length === 0) return new Set();
  const texts = new Set(wide.map(({ text }) => text));
  const lineBeforeFirst = new Map<string, number>();
  let lineBefore = 0;
  for (const row of coveredRows(sheet)) {
    const text = row.cells[column];
    if (texts.has(text) && !lineBeforeFirst.has(text) && !loneMerge(row))
      lineBeforeFirst.set(text, lineBefore);
    lineBefore = row.line;
  }
  return new Set(wide.filter(({ text, top }) => (lineBeforeFirst.get(text) ?? top) !== top));
}
