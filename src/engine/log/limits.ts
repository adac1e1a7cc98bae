import { Refusal } from "../refusal";
import { formatCount } from "../text";

export const LIMITS = {
  bytes: 500_000_000,
  rows: 5_000_000,
  /** Titles, rules, repeated headers and empty traces, each of which is listed for the user. */
  otherLines: 1_000_000,
  columns: 1000,
  cells: 50_000_000,
  cellCharacters: 64_000,
  xmlDepth: 32,
  tasks: 500,
  sensors: 200,
};

export function checkSize(fileName: string, bytes: number): void {
  if (bytes > LIMITS.bytes) {
    throw new Refusal(
      `${fileName} holds more than ${formatCount(LIMITS.bytes / 1e6)} MB of data, the most Understudy reads. Split it, or leave out columns you do not need.`,
    );
  }
}

/** More are a survey, whose people say more together than each alone. */
export const MOST_DIARISTS = 30;
