import { kindOfCell } from "../cells/cell-kind";
import { namesAnyRole } from "../cells/column-names";
import { ARROW, areSpeltOut } from "../cells/sequence-text";

const CANDIDATES = 80;

/** Which of a file's first rows names the columns, if any does. Cells are tidy and no row is blank. */
export function findHeader(rows: string[][]): number | undefined {
  if (!namesAnyRole(rows[0]?.join() ?? "") && areSpeltOut(rows.map((cells) => cells.join())))
    return undefined;
  const isValue = rows.map((cells) => cells.map((cell) => cell !== "" && kindOfCell(cell) !== "text"));
  let best: { index: number; score: number } | undefined;
  let dataHasBegun = false;
  for (let index = 0; index < Math.min(rows.length, CANDIDATES); index++) {
    if (rows[index].length === 1 && ARROW.test(rows[index][0])) break;
    const known = rows[index].filter(namesAnyRole).length;
    if (dataHasBegun && known < 2) continue;
    if (index > 0 && index === rows.length - 1 && known < 2) continue;
    if (holdsATime(rows, index)) {
      dataHasBegun ||= index + 1 < rows.length && holdsATime(rows, index + 1) && rows[index].length > 2;
      continue;
    }
    const evidence = headerEvidence(rows, isValue, index);
    if (evidence.cover <= 0.5) continue;

    const named = known > 0 && evidence.alike === 0;
    const mostlyNamed = known >= 2 && evidence.alike < evidence.filled / 2;
    const numbered = (known > 0 || evidence.contrast > 1) && evidence.counts;
    const standsApart = evidence.alike === 0 && (evidence.contrast > 0 || evidence.foreign);
    if (named || mostlyNamed || numbered || standsApart) {
      const score = 6 * evidence.cover + Math.min(known, 4) + Math.min(evidence.contrast, 3) - evidence.alike;
      if (!best || score > best.score) best = { index, score };
    } else if (evidence.cover > 0.75) {
      dataHasBegun = true;
    }
  }
  return best?.index;
}

/** A time next to another of its kind is data, whatever words stand beside it. */
function holdsATime(rows: string[][], index: number): boolean {
  return rows[index].some((cell, c) => {
    const kind = kindOfCell(cell);
    if (kind === "text" || kind === "number") return false;
    return kind === kindOfCell((rows[index + 1] ?? rows[index - 1])?.[c] ?? "");
  });
}

type Evidence = {
  filled: number;
  /** The share of the columns in use below that this row has a cell for. */
  cover: number;
  /** Cells that look like those below them: a number over numbers, a text that comes again. */
  alike: number;
  /** Words over numbers or times. */
  contrast: number;
  /** None of its cells is seen again, in any column, and no row is longer. */
  foreign: boolean;
  /** Some of its cells go 1, 2, 3, as the heads of periods do. */
  counts: boolean;
};

function headerEvidence(rows: string[][], isValue: boolean[][], index: number): Evidence {
  const own = rows[index];
  const key = own.join("\n");
  // A header may come again on each page, but a lone word that comes again is a task.
  const mayRepeat = own.length > 1 || namesAnyRole(key);
  const below = [...rows.keys()].filter((r) => r > index && !(mayRepeat && rows[r].join("\n") === key));
  const width = Math.max(own.length, ...below.map((r) => rows[r].length));
  const filled = own.filter((cell) => cell !== "");
  let used = 0;
  let covered = 0;
  let alike = 0;
  let contrast = 0;
  for (let c = 0; c < width; c++) {
    const withCell = below.filter((r) => rows[r][c]);
    if (withCell.length > 0.3 * below.length) {
      used++;
      if (own[c]) covered++;
    }
    if (!own[c]) continue;
    const overValues = withCell.filter((r) => isValue[r][c]).length > withCell.length / 2;
    if (isValue[index][c] ? overValues : withCell.some((r) => rows[r][c] === own[c])) alike++;
    else if (overValues) contrast++;
  }
  const seen = new Set(below.flatMap((r) => rows[r]));
  const numbers = filled.map(Number);
  return {
    filled: filled.length,
    cover: used === 0 ? 1 : covered / used,
    alike,
    contrast,
    foreign:
      new Set(filled).size === filled.length && !filled.some((cell) => seen.has(cell)) && covered >= used - 1,
    counts:
      filled.length > 3 &&
      numbers.some((number, c) => numbers[c + 1] === number + 1 && numbers[c + 2] === number + 2),
  };
}

/** In a table with no header whose records each take the same few lines: the column in which only the first has a date. */
export function recordDateColumn(rows: string[][]): number | undefined {
  const column = rows[0]?.findIndex((cell) => kindOfCell(cell) === "date") ?? -1;
  const isDated = rows.map((cells) => kindOfCell(cells[column] ?? "") === "date");
  const lines = isDated.indexOf(true, 1);
  const isOtherwiseFilled = rows.slice(1, lines).every((cells) => cells[column]);
  return lines > 1 && isOtherwiseFilled && isDated.every((is, r) => is === (r % lines === 0))
    ? column
    : undefined;
}
