import { groupBy } from "../maps";
import { compareText } from "../text";
import { Interner } from "./interner";
import type { Log, LogAttribute } from "./log";
import { spellingKey } from "./spelling";

/** Spellings that were made one. With no attribute, they are a task's. */
export type Fold = { attribute?: string; spellings: string[]; to: string };

/** Beyond this many values a column is an id or free text, where a capital may matter and nothing is gained. */
const MOST_VALUES = 5000;

export function countUses(codes: Uint16Array | Uint32Array, size: number): number[] {
  const counts = new Array<number>(size).fill(0);
  for (let i = 0; i < codes.length; i++) counts[codes[i]]++;
  return counts;
}

export function renameTasks(log: Log, nameFor: (name: string) => string): Log {
  const names = new Interner();
  const codes = log.taskNames.map((name) => names.code(nameFor(name)));
  return { ...log, taskNames: names.values, tasks: log.tasks.map((task) => codes[task]) };
}

export function renameValues(attribute: LogAttribute, nameFor: (value: string) => string): LogAttribute {
  const values = new Interner([""]);
  const codes = attribute.values.map((value) => values.code(nameFor(value)));
  return { name: attribute.name, values: values.values, codes: attribute.codes.map((code) => codes[code]) };
}

/** Gives names that differ only in spacing or capitals the commonest of their spellings. */
export function foldSpellings(log: Log): { log: Log; folds: Fold[] } {
  const folds = findFolds(log.taskNames, log.tasks);
  const folded = folds.length > 0 ? renameTasks(log, renamer(folds)) : log;
  const attributes = log.attributes.map((attribute) => {
    const own = attribute.values.length > MOST_VALUES ? [] : findFolds(attribute.values, attribute.codes);
    folds.push(...own.map((fold) => ({ ...fold, attribute: attribute.name })));
    return own.length > 0 ? renameValues(attribute, renamer(own)) : attribute;
  });
  return { log: { ...folded, attributes }, folds };
}

function findFolds(texts: string[], codes: Uint16Array | Uint32Array): Fold[] {
  const byKey = groupBy(texts.keys(), (code) => spellingKey(texts[code]));
  if (byKey.size === texts.length) return [];
  const uses = countUses(codes, texts.length);
  const commonestFirst = (a: number, b: number) =>
    uses[b] - uses[a] || texts[a].length - texts[b].length || compareText(texts[a], texts[b]);
  return [...byKey.values()]
    .filter((group) => group.length > 1)
    .map((group) => group.sort(commonestFirst).map((code) => texts[code]))
    .map((spellings) => ({ spellings, to: spellings[0] }));
}

function renamer(folds: Fold[]): (text: string) => string {
  const names = new Map(folds.flatMap(({ spellings, to }) => spellings.map((spelling) => [spelling, to])));
  return (text) => names.get(text) ?? text;
}
