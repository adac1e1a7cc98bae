import { cleanCell } from "../../cells/column";
import { findHeader } from "../header";
import { type CoveredRow, filledDown } from "./covered-rows";

/** `upperLine` is a row above it whose headings are now among the `names`. */
export type Header = { line: number; names: string[]; upperLine?: number };

/** The header among a sheet's first rows, with its two tiers made one if it has them. */
export function mergedHeader(head: CoveredRow[], chosenLine: number | undefined): Header | undefined {
  if (chosenLine === 0) return undefined;
  const index =
    chosenLine === undefined
      ? findHeader(head.map((row) => filledDown(row).map(cleanCell)))
      : head.findIndex(({ line }) => line >= chosenLine);
  if (index === undefined || index < 0) return undefined;
  const [above, row, below] = [head[index - 1], head[index], head[index + 1]];
  if (above && areTiers(above, row)) return joined(above, row);
  if (below && chosenLine === undefined && areTiers(row, below) && hasOwnHeading(row))
    return joined(row, below);
  return { line: row.line, names: spread(row) };
}

function spread(row: CoveredRow): string[] {
  const names = row.cells.slice();
  for (const { left, right, text } of row.merges) names.fill(text, left, right + 1);
  return names;
}

const groupsIn = ({ merges, line }: CoveredRow) =>
  merges.filter(({ left, right, bottom }) => right > left && bottom === line);

const hasOwnHeading = (row: CoveredRow): boolean => row.cells.filter(Boolean).length > groupsIn(row).length;

/** "Time" over "Start" and "End", beside headings such as "Task" that have nothing under them. */
function areTiers(upper: CoveredRow, lower: CoveredRow): boolean {
  const groups = groupsIn(upper).filter(
    ({ left, right }) => lower.cells.slice(left, right + 1).filter(Boolean).length > 1,
  );
  const firsts = new Set(groups.map(({ left }) => left));
  return (
    lower.line === upper.line + 1 &&
    groups.length > 0 &&
    upper.cells.every((cell, c) => !cell || firsts.has(c) || !lower.cells[c])
  );
}

/** A group's name is kept only where it is needed: "Start Time" and "End Time". */
function joined(upper: CoveredRow, lower: CoveredRow): Header {
  const [groups, own] = [spread(upper), spread(lower)];
  const uses = new Map<string, number>();
  for (const name of lower.cells) uses.set(name, (uses.get(name) ?? 0) + 1);
  const names = own.map((name, c) => {
    if (name === "") return upper.cells[c];
    return lower.cells[c] && uses.get(name) !== 1 ? `${groups[c]} ${name}`.trim() : name;
  });
  return { line: lower.line, names, upperLine: upper.line };
}
