/** Names that mean something to JavaScript, to a page, to a spreadsheet, to the graph, or to the direction of text. */
export const AWKWARD_NAMES = [
  "__proto__",
  "constructor",
  "<script>alert(1)</script>",
  "Start",
  "End",
  "غسل اليدين",
  "מתן תרופה (2)",
  "toString",
  '=1+"a",b',
];

const quoted = (cells) => cells.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(",");

/**
 * Sixty visits with these names as tasks, and as a column and its values. The column, `deciding`, says which of the
 * last three tasks ends the visit.
 */
export function awkwardCsv(deciding = "__proto__") {
  const rows = Array.from({ length: 60 }, (_, visit) =>
    [...AWKWARD_NAMES.slice(0, 6), AWKWARD_NAMES[6 + (visit % 3)]].map((task) =>
      quoted([AWKWARD_NAMES[visit] ?? `visit ${visit}`, task, AWKWARD_NAMES[visit % 3]]),
    ),
  );
  return `${quoted(["visit", "task", deciding])}\n${rows.flat().join("\n")}\n`;
}
