import { InvalidArgumentError, Option } from "commander";
import Papa from "papaparse";

export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (text.trim() !== "" && Number.isInteger(value) && value >= least && value <= most) return value;
    const range = most === Number.MAX_SAFE_INTEGER ? `of ${least} or more` : `from ${least} to ${most}`;
    throw new InvalidArgumentError(`Give a whole number ${range}.`);
  };
}

export function numberFrom(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (text.trim() !== "" && value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a number from ${least} to ${most}.`);
  };
}

export function seedOption(): Option {
  return new Option("--seed <number>", "the same seed gives the same result")
    .argParser(wholeNumber(0))
    .default(1);
}

/** As a line of CSV, so that a value in quotes may hold a comma. */
export function valuesIn(text: string): string[] {
  return (Papa.parse<string[]>(text, { delimiter: "," }).data[0] ?? []).map((value) => value.trim());
}

export type Setting = { name: string; values: string[] };

/** For a flag that takes NAME=A,B and may be repeated. */
export function setting(text: string, earlier: Setting[] = []): Setting[] {
  const [, name, list] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
  if (name === undefined) throw new InvalidArgumentError("Give a name, an equals sign and a value.");
  return [...earlier, { name: name.trim(), values: valuesIn(list) }];
}
