import { Parser } from "saxen";
import { Refusal } from "../../refusal";
import { counted } from "../../text";
import { guardFormula } from "../formula-guard";
import { LIMITS } from "../limits";
import type { Column } from "./column";
import { longCell, type Table } from "./table";

const TRACE_NAME = "case:concept:name";
const VALUE_TAGS = new Set(["string", "date", "int", "float", "boolean", "id"]);

/** Reads XES (IEEE 1849) as one row an event, with each trace's attributes in columns named `case:…`. */
export async function readXes(pieces: AsyncIterable<string>, table: Table): Promise<void> {
  const { source } = table;
  source.unit = "event";
  const columns: Column[] = [];
  const places = new Map<string, number>();
  const traceNames = new Set<string>();
  const path: string[] = [];
  let trace = new Map<string, string>();
  let events: Map<string, string>[] = [];
  let traceCount = 0;
  let eventCount = 0;
  let sinceLastTag = 0;

  function placeOf(key: string): number {
    let place = places.get(key);
    if (place === undefined) {
      // Keys are case-sensitive in XES, and a table's names are not.
      let column = table.open(key);
      for (let n = 2; columns.includes(column); n++) column = table.open(`${key} ${n}`);
      place = columns.push(column) - 1;
      places.set(key, place);
    }
    return place;
  }

  function closeTrace(): void {
    traceCount++;
    // Each trace is an observation, even if it has no name or shares one.
    let name = trace.get(TRACE_NAME)?.trim() || `${traceCount}`;
    while (traceNames.has(name)) name = `${name} (${traceCount})`;
    traceNames.add(name);
    trace.set(TRACE_NAME, name);
    if (events.length === 0)
      source.otherLines.push({ line: eventCount, text: name, reason: "a trace with no events" });
    for (const event of events) {
      const cells: string[] = [];
      for (const [key, value] of trace) cells[placeOf(key)] = value;
      for (const [key, value] of event) cells[placeOf(key)] = value;
      table.addRow(
        columns,
        // A table takes the guard off its cells, and XES never had one.
        Array.from(cells, (cell) => guardFormula(cell ?? "")),
        ++eventCount,
      );
    }
    trace = new Map();
    events = [];
  }

  function broken(cause: string): never {
    throw new Refusal(
      `${source.name} is broken XML after ${counted(eventCount + events.length, "event")}: ${cause}. Export or copy it again.`,
    );
  }

  const parser = new Parser();
  parser.on("error", (error) => broken(error.message));
  parser.on("warn", (error) => broken(error.message));
  parser.on("openTag", (qualified, attributes, decode) => {
    sinceLastTag = 0;
    const tag = qualified.slice(qualified.indexOf(":") + 1);
    const depth = path.push(tag);
    if (depth === 1 && tag !== "log") {
      throw new Refusal(`${source.name} is XML, but not an XES event log. Save it as CSV or .xlsx instead.`);
    }
    if (depth > LIMITS.xmlDepth) broken(`its elements nest more than ${LIMITS.xmlDepth} deep`);
    if (depth === 2 && tag === "event") {
      source.otherLines.push({ line: eventCount, text: "", reason: "an event outside any trace" });
    }
    if (path[1] !== "trace") return;
    if (depth === 3 && tag === "event") events.push(new Map());
    if (!VALUE_TAGS.has(tag)) return;
    const { key, value = "" } = attributes();
    if (!key) return;
    if (depth === 3) trace.set(`case:${decode(key)}`, decode(value));
    else if (depth === 4 && path[2] === "event") events[events.length - 1].set(decode(key), decode(value));
  });
  parser.on("closeTag", () => {
    if (path.pop() === "trace" && path.length === 1) closeTrace();
  });
  for await (const piece of pieces) {
    sinceLastTag += piece.length;
    parser.write(piece);
    if (sinceLastTag > 64 * LIMITS.cellCharacters) throw longCell(source, eventCount + events.length);
  }
  parser.end();
  if (path.length > 0) broken("it stops before the log is closed");
}
