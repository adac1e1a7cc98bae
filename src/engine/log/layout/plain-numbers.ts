import { isMissing } from "../cells/cell-kind";
import { findDecimalMark, readNumber } from "../cells/number";
import { renameValues } from "../fold";
import type { LogAttribute } from "../log";
import type { SourceTable } from "../table/table";

/** Writes an attribute of numbers such as 1.200,25 or 1,200.25 as 1200.25, unless they could mean two things. */
export function withPlainNumbers(attribute: LogAttribute, table: SourceTable, notes: string[]): LogAttribute {
  const example = attribute.values.find((value) => value.includes(","));
  if (example === undefined) return attribute;
  const texts = attribute.values.filter((value) => !isMissing(value));
  const { mark, open } = findDecimalMark(texts);
  // Those who write decimal commas do not separate cells with them: there, "1,2" is a list.
  if (open || (mark === "," && table.source.format.separator === ",")) return attribute;
  if (texts.some((text) => Number.isNaN(readNumber(text, mark)))) return attribute;
  const plain = (text: string): string =>
    isMissing(text) || (mark === "," && /^[^,]*\.(?!\d{3}(?!\d))/.test(text))
      ? text
      : text.replace(mark === "," ? /[. '’]/g : /[, '’]/g, "").replace(",", ".");
  notes.push(`In “${attribute.name}”, numbers such as ${example} are read as ${plain(example)}.`);
  return renameValues(attribute, plain);
}
