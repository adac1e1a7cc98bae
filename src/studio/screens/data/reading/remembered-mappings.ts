import type { TableOutline } from "../../../../engine/log/overview/overview";
import { type Mapping, mappingSchema } from "../../../../engine/log/spec";
import { readLocalJson, writeLocal } from "../../../controls/local-storage";

function keyOf({ columns }: TableOutline): string {
  return `understudy.mapping ${JSON.stringify(columns.map((column) => column.name))}`;
}

/** Only columns' names are kept. The order of day and month is each file's own to settle. */
export function rememberMapping(outline: TableOutline, mapping: Mapping): void {
  if (outline.hasHeader) writeLocal(keyOf(outline), JSON.stringify({ ...mapping, dateOrder: undefined }));
}

export function rememberedMapping(outline: TableOutline): Mapping | undefined {
  return mappingSchema.safeParse(readLocalJson(keyOf(outline))).data;
}
