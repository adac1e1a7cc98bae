// Which columns may identify a person. A doubt counts as a yes: an alias costs little, and the user can overrule it.

import { isMissing } from "../cells/cell-kind";
import type { Coded } from "../cells/column";
import type { MappedTable } from "../layout/reading";
import { plainWords, UNSPACED } from "../names/plain-words";
import {
  hasFullName,
  hasNameInASentence,
  hasTitledName,
  isCode,
  isContact,
  isNumberedPerson,
  isOrdinary,
  isWrittenAsAName,
  knownNamesIn,
} from "../names/value-shapes";
import { headingSays, isOrdinaryWord } from "../names/vocabulary";
import { stepColumns } from "../spec";
import { joinedTable } from "../table/joined-table";
import { isAlias } from "./aliases";
import type { Sign } from "./signs";

export type Suspect = { column: string; sign: Sign };

const MOST_VALUES_JUDGED = 300;
const MOST_VALUES_SEARCHED = 5000;
const MOST_ROWS_COMPARED = 20_000;
const FEWEST_PEOPLE_TO_FOLLOW = 5;

const shareOf = (values: string[], test: (value: string) => boolean): number =>
  values.filter(test).length / values.length;

function areNames(values: string[], isAboutAThing: boolean): boolean {
  if (shareOf(values, (value) => isAlias(value) || isNumberedPerson(value) || hasTitledName(value)) >= 0.5)
    return true;
  if (shareOf(values, hasFullName) >= 0.5 && values.length > 1) return true;
  // Wards and rooms are named after people too, but seldom by a given name and a surname.
  if (isAboutAThing) return shareOf(values, (value) => knownNamesIn(value) > 1) >= 0.6;
  const isPlainlyNamed =
    values.length > 3 && values.every((value) => !/^\p{Ll}/u.test(value) && !UNSPACED.test(value));
  const known = shareOf(values, (value) => knownNamesIn(value) > 0);
  if (known >= (isPlainlyNamed ? 0.5 : 0.66) && (values.length > 1 || knownNamesIn(values[0]) > 1))
    return true;
  return (
    values.length > 1 &&
    shareOf(values, isWrittenAsAName) >= 0.7 &&
    shareOf(values, (value) => plainWords(value).some(isOrdinaryWord)) < 0.3
  );
}

/** Whole numbers of one width that are no years and no round amounts; with three digits, only if nearly in a row. */
function areSerialNumbers(values: string[]): boolean {
  const width = values[0].length;
  if (values.length < 2 || width < 3) return false;
  if (!values.every((value) => /^\d+$/.test(value) && value.length === width)) return false;
  const numbers = values.map(Number);
  if (numbers.every((number) => number % 5 === 0)) return false;
  if (numbers.every((number) => number > 1900 && number < 2100)) return false;
  return width > 3 || Math.max(...numbers) - Math.min(...numbers) < 2 * values.length;
}

/**
 * Judges a column by its heading and its distinct values. Bare codes count only if they are `steady`, staying the
 * same from row to row as a person does, since sensors and events have codes too.
 */
export function signOfPeople(
  heading: string,
  distinct: readonly string[],
  isSteady = true,
): Sign | undefined {
  const searched = distinct.slice(0, MOST_VALUES_SEARCHED).filter((value) => !isMissing(value));
  const values = searched.slice(0, MOST_VALUES_JUDGED);
  if (values.length === 0) return undefined;
  const says = headingSays(heading);
  if (says === "person" && shareOf(values, isOrdinary) <= 0.6) return "heading";
  if (says === "record" && shareOf(values, (value) => /\d{4}/.test(value)) >= 0.8) return "heading";
  if (areNames(values, says === "thing")) return "names";
  if (searched.some(isContact)) return "contacts";
  if (searched.some(hasTitledName)) return "mentions";
  if (says === "thing") return undefined;
  if (searched.some(hasNameInASentence)) return "mentions";
  if (
    says === "about a person" &&
    shareOf(values, (value) => /^\p{Lu}{1,3}\d*$/u.test(value) && !isOrdinary(value)) > 0.8 &&
    (values.length >= FEWEST_PEOPLE_TO_FOLLOW || values.every(({ length }) => length > 1))
  )
    return "numbers";
  return isSteady && (shareOf(values, isCode) >= 0.8 || areSerialNumbers(values)) ? "numbers" : undefined;
}

function isSteady({ codes }: Coded): boolean {
  const filled = codes.subarray(0, MOST_ROWS_COMPARED).filter((code) => code !== 0);
  const changes = filled.filter((code, row) => row > 0 && code !== filled[row - 1]).length;
  return changes <= Math.min(codes.length, MOST_ROWS_COMPARED) / 2;
}

/** Whether each value of one column goes with one value of the other, and with no second. */
function goTogether(a: Coded, b: Coded): boolean {
  if (a.values.length !== b.values.length || a.values.length <= FEWEST_PEOPLE_TO_FOLLOW) return false;
  const partners = new Uint32Array(a.values.length);
  return a.codes.subarray(0, MOST_ROWS_COMPARED).every((code, row) => {
    partners[code] ||= b.codes[row];
    return partners[code] === b.codes[row];
  });
}

function describingColumnsOf({ table, mapping }: MappedTable): string[] {
  const names = table.columns.map(({ name }) => name);
  const indexOf = (name?: string) => names.indexOf(table.find(name ?? "")?.name ?? "");
  if (mapping.layout !== "steps") {
    const ends = [mapping.from, mapping.to].map(indexOf);
    return names.filter((_, index) => index < Math.min(...ends) || index > Math.max(...ends));
  }
  const used = stepColumns(mapping).map(indexOf);
  return names.filter((_, index) => !used.includes(index));
}

/** The columns whose values a log can hold as attributes or as the names of its observations. */
export function describingColumns(files: MappedTable[]): string[] {
  const table = joinedTable(files.map((file) => file.table));
  return [...new Set(files.flatMap(describingColumnsOf).map((name) => table.column(name).name))];
}

/** A column is also suspect if it repeats another's names, or numbers the same people. */
export function suspectsIn(files: MappedTable[]): Suspect[] {
  const table = joinedTable(files.map((file) => file.table));
  const columns = describingColumns(files).map((column) => {
    const coded = table.column(column).coded();
    const steady = files.some(({ mapping }) => mapping.layout !== "steps") || isSteady(coded);
    // A file that is added may have names where the first had none.
    const parts = files.length > 1 ? files.flatMap((file) => file.table.find(column)?.coded() ?? []) : [];
    const signs = [coded, ...parts.filter(({ values }) => values.length > 3)];
    return {
      column,
      coded,
      sign: signs.map(({ values }) => signOfPeople(column, values, steady)).find(Boolean),
    };
  });
  const people = columns.filter(({ sign }) => sign === "heading" || sign === "names");
  const capitalised = ({ values }: Coded) =>
    values.slice(0, MOST_VALUES_SEARCHED).flatMap((value) => value.match(/\p{Lu}\p{Ll}{2,}/gu) ?? []);
  const names = new Set(
    people
      .flatMap(({ coded }) => capitalised(coded))
      .filter((word) => !plainWords(word).some(isOrdinaryWord)),
  );
  return columns.flatMap(({ column, coded, sign }): Suspect[] => {
    if (sign) return [{ column, sign }];
    if (names.size > 0 && capitalised(coded).some((word) => names.has(word)))
      return [{ column, sign: "mentions" }];
    const follows = headingSays(column) !== "thing" && people.some((each) => goTogether(each.coded, coded));
    return follows ? [{ column, sign: "follows" }] : [];
  });
}
