// A column of the log as a fact about each observation, with the type that rules will read it as.

import { findDecimalMark, readNumber } from "../../log/cells/number";
import type { Log, LogAttribute } from "../../log/log";
import { memoised } from "../../maps";
import type { Input, Value } from "../../model/input";
import { compareText } from "../../text";

export const MISSING = -1;

export type AttributeFact = {
  name: string;
  type: Input["type"];
  /** The distinct values, in rising order. */
  values: Value[];
  /** For each observation of the log, an index into `values`, or `MISSING`. */
  codes: Int32Array;
  /** How many observations have a value, and how many of those have more than one. */
  recorded: number;
  changing: number;
};

const NOT_A_NUMBER = /^(n\/?a|n\.a\.|#n\/a|nan|null|none|unknown|missing|[-–—?.]+)$/i;

/** Such a column holds names, however much they look like numbers. */
const NAMES_THINGS = /(?:^|[^A-Za-z])(?:[Ii][Dd]|[Cc]ode)$|[a-z](?:I[Dd]|Code)$/;

export const factsOf = memoised((log: Log) => log.attributes.map((attribute) => factOf(log, attribute)));

/** An observation's value is its first: observers often fill in only the top row. */
function factOf({ offsets }: Log, { name, values: texts, codes: stepCodes }: LogAttribute): AttributeFact {
  const firsts = new Int32Array(offsets.length - 1);
  let changing = 0;
  for (let observation = 0; observation < firsts.length; observation++) {
    for (let step = offsets[observation]; step < offsets[observation + 1]; step++) {
      const code = stepCodes[step];
      firsts[observation] ||= code;
      if (code === 0 || code === firsts[observation]) continue;
      changing++;
      break;
    }
  }
  const used = [...new Set(firsts)].filter((code) => code > 0);
  const usedTexts = used.map((code) => texts[code]);
  const { type, read } = typeOf(name, usedTexts);
  const typed = usedTexts.map(read);
  const values = [...new Set(typed)].filter((value) => value !== undefined).sort(compareValues);
  const indexes = new Map<Value | undefined, number>(values.map((value, index) => [value, index]));
  const recoded = new Map(used.map((code, i) => [code, indexes.get(typed[i])]));
  const codes = firsts.map((code) => recoded.get(code) ?? MISSING);
  return { name, type, values, codes, recorded: codes.filter((code) => code !== MISSING).length, changing };
}

function compareValues(a: Value, b: Value): number {
  return typeof a === "string" ? compareText(a, String(b)) : Number(a) - Number(b);
}

type ValueReader = { type: Input["type"]; read: (text: string) => Value | undefined };

function typeOf(name: string, texts: string[]): ValueReader {
  const stated = texts.filter((text) => !NOT_A_NUMBER.test(text));
  const unlessMissing = (read: (text: string) => Value) => (text: string) =>
    NOT_A_NUMBER.test(text) ? undefined : read(text);
  if (stated.length > 0 && stated.every((text) => /^(yes|no)$/i.test(text))) {
    return { type: "yesNo", read: unlessMissing((text) => /^y/i.test(text)) };
  }
  // A leading zero marks a code, such as room 007, which must keep its spelling.
  const isNumber = (text: string) => !/^0\d/.test(text) && Number.isFinite(readNumber(text, ","));
  if (stated.length > 0 && stated.every(isNumber) && !NAMES_THINGS.test(name)) {
    const { mark } = findDecimalMark(stated);
    return { type: "number", read: unlessMissing((text) => readNumber(text, mark)) };
  }
  return { type: "choice", read: (text) => text };
}
