// What merged cells mean. A value covers its range, except where that would invent a row, a step or a column.
import { bannerLines } from "./banners";
import { type CoveredRow, coveredRows, filledDown } from "./covered-rows";
import { mergeRules } from "./merge-rules";
import { mergedHeader } from "./merged-header";
import type { Row, Sheet } from "./sheet";

const HEAD_ROWS = 200;

export function* unmergedRows(sheet: Sheet, headerLine: number | undefined): Generator<Row> {
  const banners = bannerLines(sheet);
  banners.delete(headerLine ?? 0);
  const { head, isPadding } = survey(sheet, banners, headerLine ?? 0);
  const header = mergedHeader(head, headerLine);
  const { coversAcross, continuesStep } = mergeRules(header, head);
  // With no header to say otherwise, a column that is always covered may be a period all the same.
  const narrowed = (cells: string[]): string[] => (header ? cells.filter((_, c) => !isPadding[c]) : cells);
  let above: string[] = [];
  let isAfterBanner = false;
  for (const row of coveredRows(sheet)) {
    const { line } = row;
    // A group heading parts the rows around it as a blank row does.
    const isAfterBlank = row.isAfterBlank || isAfterBanner;
    const isAbove = header !== undefined && line < header.line;
    isAfterBanner = banners.has(line);
    if (isAfterBanner || line === header?.upperLine) {
      yield {
        line,
        cells: row.cells,
        isAfterBlank: false,
        skippedAs: isAbove ? "above the table" : "a heading or note",
      };
    } else if (header && line <= header.line) {
      yield { line, cells: narrowed(isAbove ? row.cells : header.names), isAfterBlank };
    } else if (continuesStep(row, above)) {
      yield { line, cells: row.cells, isAfterBlank, skippedAs: "more of the step above" };
    } else {
      above = filledDown(row);
      for (const merge of row.merges)
        if (coversAcross(merge)) above.fill(merge.text, merge.left, merge.right + 1);
      yield { line, cells: narrowed(above), isAfterBlank };
    }
  }
}

/** The first rows, and the columns that have no value of their own and only widen the cells to their left. */
function survey(
  sheet: Sheet,
  banners: Set<number>,
  headerLine: number,
): { head: CoveredRow[]; isPadding: boolean[] } {
  const head: CoveredRow[] = [];
  const hasValue = new Array<boolean>(sheet.width).fill(false);
  const isCovered = hasValue.slice();
  for (const row of coveredRows(sheet)) {
    if (banners.has(row.line)) continue;
    if (head.length < HEAD_ROWS || Math.abs(row.line - headerLine) <= 1) head.push(row);
    for (const [c, cell] of row.cells.entries()) if (cell) hasValue[c] = true;
    for (const { left, right } of row.merges) isCovered.fill(true, left, right + 1);
  }
  return { head, isPadding: isCovered.map((covered, c) => covered && !hasValue[c]) };
}
