// Workbooks with what real spreadsheets hold besides plain cells.
import { strToU8, zipSync } from "fflate";

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const RELATION = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

const each = (items, write) => items.map((item, i) => write(item, i + 1)).join("");
const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");

/** A cell as it is written: `raw('t="b"', "<v>1</v>")`. */
export const raw = (attributes, contents = "") => ({ attributes, contents });

function cellXml(value, reference) {
  if (value === "") return "";
  if (typeof value === "number") return `<c r="${reference}"><v>${value}</v></c>`;
  if (typeof value === "string")
    return `<c r="${reference}" t="inlineStr"><is><t>${escaped(value)}</t></is></c>`;
  return `<c r="${reference}" ${value.attributes}>${value.contents}</c>`;
}

function sheetXml({ rows = [], merges = "", data }) {
  const row = (cells, r) =>
    `<row r="${r}">${each(cells, (value, c) => cellXml(value, String.fromCharCode(64 + c) + r))}</row>`;
  const ranges = each(merges.split(" ").filter(Boolean), (range) => `<mergeCell ref="${range}"/>`);
  return `<worksheet ${MAIN}><sheetData>${data ?? each(rows, row)}</sheetData><mergeCells>${ranges}</mergeCells></worksheet>`;
}

/**
 * An .xlsx file from `{ name: { rows, merges, data, state, kind } }`, where `data` is XML in place of `rows`.
 * Style 1 is the first of `formats`, each a code or a built-in number. `rewrite` may change any part.
 */
export function richWorkbook(
  sheets,
  { formats = [], strings = [], properties = "", rewrite = (xml) => xml } = {},
) {
  const tabs = Object.entries(sheets).map(([name, sheet]) => ({
    name,
    kind: "worksheet",
    state: "visible",
    ...sheet,
  }));
  const relationship = (id, kind, target) =>
    `<Relationship Id="${id}" Type="${RELATION}/${kind}" Target="${target}"/>`;
  const isCode = (format) => typeof format === "string";
  const parts = {
    "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${RELATION}"><workbookPr ${properties}/><sheets>${each(tabs, ({ name, state }, n) => `<sheet name="${escaped(name)}" sheetId="${n}" state="${state}" r:id="rId${n}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each(tabs, ({ kind }, n) => relationship(`rId${n}`, kind, `${kind}s/sheet${n}.xml`))}${relationship("s", "styles", "styles.xml")}${relationship("t", "sharedStrings", "sharedStrings.xml")}</Relationships>`,
    "xl/styles.xml": `<styleSheet ${MAIN}><numFmts>${each(formats, (format, n) => (isCode(format) ? `<numFmt numFmtId="${163 + n}" formatCode="${escaped(format)}"/>` : ""))}</numFmts><cellStyleXfs><xf numFmtId="14"/></cellStyleXfs><cellXfs><xf numFmtId="0"/>${each(formats, (format, n) => `<xf numFmtId="${isCode(format) ? 163 + n : format}"/>`)}</cellXfs><dxfs><dxf><numFmt numFmtId="164" formatCode="0.0"/></dxf></dxfs></styleSheet>`,
    "xl/sharedStrings.xml": `<sst ${MAIN}>${each(strings, (contents) => `<si>${contents}</si>`)}</sst>`,
  };
  for (const [n, tab] of tabs.entries()) parts[`xl/${tab.kind}s/sheet${n + 1}.xml`] = sheetXml(tab);
  const bytesOf = (contents) => (typeof contents === "string" ? strToU8(contents) : contents);
  return zipSync(
    Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, bytesOf(rewrite(xml))])),
  );
}

/** A table's header and rows, each with its cells joined by bars. */
export const barredRows = ({ columns, rowCount }) => [
  columns.map(({ name }) => name).join("|"),
  ...Array.from({ length: rowCount }, (_, row) => columns.map((column) => column.text(row)).join("|")),
];
