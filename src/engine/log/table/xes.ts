import { Parser } from "saxen";
import { getOrInsert } from "../../maps";
import { Refusal } from "../../refusal";
import { counted } from "../../text";
import type { Column } from "../cells/column";
import { guardFormula } from "../formula-guard";
import { LIMITS } from "../limits";
import { CLOCK, LONE_TIME } from "../write-xes";
import { longCell, type SourceTable } from "./table";

const TRACE_NAME = "case:concept:name";
const TRANSITION = "lifecycle:transition";
const VALUE_TAGS = new Set(["string", "date", "int", "float", "boolean", "id"]);

/** Reads XES (IEEE 1849) as one row an event, with each trace's attributes in columns named `case:…`. */
export function readXes(pieces: Iterable<string>, table: SourceTable): void {
  const { source } = table;
  source.unit = "event";
  const columns: Column[] = [];
  const places = new Map<string, number>();
  const traceNames = new Set<string>();
  const path: string[] = [];
  // A trace's attributes may follow its events, so these wait: flat, since one trace may hold millions.
  let trace: string[] = [];
  let events: number[] = [];
  let [heldPlaces, heldValues]: [number[], string[]] = [[], []];
  let traceCount = 0;
  let eventCount = 0;
  let sinceLastTag = 0;
  const classifiers: string[] = [];
  const loneTimes = new Map<number, string>();

  const placeOf = (key: string): number =>
    getOrInsert(places, key, () => {
      // Keys are case-sensitive in XES, and a table's names are not.
      let column = table.open(key);
      for (let n = 2; columns.includes(column); n++) column = table.open(`${key} ${n}`);
      return columns.push(column) - 1;
    });

  function closeTrace(): void {
    traceCount++;
    // Each trace is an observation, even if it has no name or shares one.
    let name = trace[placeOf(TRACE_NAME)]?.trim() || `${traceCount}`;
    while (traceNames.has(name)) name = `${name} (${traceCount})`;
    traceNames.add(name);
    trace[placeOf(TRACE_NAME)] = name;
    if (events.length === 0) table.skip({ line: eventCount, text: name, reason: "a trace with no events" });
    for (const [event, first] of events.entries()) {
      const cells = trace.slice();
      for (let held = first; held < (events[event + 1] ?? heldPlaces.length); held++)
        cells[heldPlaces[held]] = heldValues[held];
      const side = loneTimes.get(event);
      if (side) cells[placeOf(TRANSITION)] = `${side} only`;
      const time = source.isElapsed ? places.get("time:timestamp") : undefined;
      if (time !== undefined && cells[time]) cells[time] = `${Date.parse(cells[time]) / 1000}`;
      // A table strips the formula guard from its cells, so one is added to keep leading apostrophes.
      const guarded = Array.from(cells, (cell) => guardFormula(cell ?? ""));
      table.addRow(columns, guarded, ++eventCount);
    }
    [trace, events, heldPlaces, heldValues] = [[], [], [], []];
    loneTimes.clear();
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
      table.skip({ line: eventCount, text: "", reason: "an event outside any trace" });
    }
    if (depth === 2 && tag === "classifier" && attributes().scope !== "trace")
      classifiers.push(decode(attributes().keys ?? ""));
    if (depth === 2 && tag === "string" && attributes().key === CLOCK)
      source.isElapsed = attributes().value === "elapsed";
    if (path[1] !== "trace") return;
    if (depth === 3 && tag === "event" && table.rowCount + events.push(heldPlaces.length) > LIMITS.rows)
      table.refuse("rows");
    if (!VALUE_TAGS.has(tag)) return;
    const { key, value = "" } = attributes();
    if (!key) return;
    if (depth === 3) trace[placeOf(`case:${decode(key)}`)] = decode(value);
    else if (key === LONE_TIME) loneTimes.set(events.length - 1, value);
    else if (depth === 4 && path[2] === "event") {
      heldPlaces.push(placeOf(decode(key)));
      heldValues.push(decode(value));
    }
  });
  parser.on("closeTag", () => {
    if (path.pop() === "trace" && path.length === 1) closeTrace();
  });
  for (const piece of withTightAttributes(pieces)) {
    sinceLastTag += piece.length;
    parser.write(piece);
    if (sinceLastTag > 64 * LIMITS.cellCharacters) throw longCell(source, eventCount + events.length);
  }
  parser.end();
  if (path.length > 0) broken("it stops before the log is closed");
  source.classifiers = classifiers.map((keys) =>
    keysIn(keys, places).map((key) => columns[placeOf(key)].name),
  );
}

/** Keys are parted by spaces. One that holds a space should be in single quotes, but older writers leave them off. */
function keysIn(list: string, known: ReadonlyMap<string, number>): string[] {
  const keys: string[] = [];
  let pending = "";
  for (const [, quoted, word] of list.matchAll(/'([^']*)'|(\S+)/g)) {
    pending = quoted ?? `${pending} ${word}`.trim();
    const key = [pending, word].find((each) => known.has(each));
    if (key === undefined) continue;
    keys.push(key);
    pending = "";
  }
  return keys;
}

const LOOSE_EQUALS = /("[^"<]*"|'[^'<]*')|\s*=\s*/g;

/** XML allows space around an attribute's "=", and saxen does not. Pieces are cut between tags to find it. */
function* withTightAttributes(pieces: Iterable<string>): Generator<string> {
  const tight = (text: string) =>
    /\s=|=\s/.test(text)
      ? text.replace(/<[^!?<][^<]*/g, (tag) => tag.replace(LOOSE_EQUALS, (_, value) => value ?? "="))
      : text;
  let rest = "";
  for (const piece of pieces) {
    const cut = piece.includes("<") ? piece.lastIndexOf("<") : piece.length;
    yield tight(rest + piece.slice(0, cut));
    rest = piece.slice(cut);
  }
  yield tight(rest);
}
