import type { TableOutline } from "../../engine/log/overview";
import { type Mapping, mappingSchema } from "../../engine/log/spec";

function keyOf({ columns }: TableOutline): string {
  return `understudy.mapping ${JSON.stringify(columns.map((column) => column.name))}`;
}

/** Only columns' names are kept. The order of day and month is each file's own to settle. */
export function rememberMapping(outline: TableOutline, mapping: Mapping): void {
  if (!outline.hasHeader) return;
  try {
    localStorage.setItem(keyOf(outline), JSON.stringify({ ...mapping, dateOrder: undefined }));
  } catch {
    // Storage is full or switched off: the next file is simply guessed.
  }
}

export function rememberedMapping(outline: TableOutline): Mapping | undefined {
  try {
    return mappingSchema.parse(JSON.parse(localStorage.getItem(keyOf(outline)) ?? ""));
  } catch {
    return undefined;
  }
}
