// Comments between sequences say whose they are, as BORIS writes them for Behatrix: "# observation id: 12", "# nurse:".
import { observationRank } from "../cells/column-names";
import type { SourceTable } from "./table";

export const isComment = (line: string): boolean => /^#(?:\s|#|$)/.test(line);

/** `comments` are in order, each with the row that follows it. */
export function addCommentColumns(table: SourceTable, comments: { row: number; text: string }[]): void {
  const fields = comments.flatMap(({ row, text }) => {
    const [, key, value] = /^#+\s*([^:]+):\s*(.*)$/.exec(text) ?? [];
    return key ? { row, key, value } : [];
  });
  const ids = fields.filter(({ key, value }) => value !== "" && observationRank(key) >= 5);
  if (ids.length === 0) return;
  // Of the comments above a row, the last names its subject.
  const subjects = fields
    .filter(({ row, value }, f) => value === "" && fields[f + 1]?.row !== row)
    .map(({ row, key }) => ({ row, value: key }));
  for (const [name, changes] of [
    ["subject", subjects],
    [ids[0].key, ids],
  ] as const) {
    let next = 0;
    if (changes.length === 0) continue;
    table.addColumn(name, (row) => {
      while (changes[next]?.row <= row) next++;
      return changes[next - 1]?.value ?? "";
    });
  }
}
