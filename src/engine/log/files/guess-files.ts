// Gives each of the files that are added to a log a reading.

import { DAY_MS } from "../../calendar";
import { groupBy } from "../../maps";
import { isRefusal } from "../../refusal";
import { type Guess, guessReading } from "../guess/guess-mapping";
import type { Chosen } from "../guess/proposal";
import { readLog } from "../layout/read-log";
import type { MappedTable } from "../layout/reading";
import type { Mapping } from "../spec";
import type { SourceTable } from "../table/table";
import { spanOf } from "./matches";
import { readOnce } from "./read-each";
import { filesWithOwnIds } from "./read-files";
import { headerOf, withFileInId } from "./telling-apart";

/** Among several files, one that merely passes midnight is still a single observation. */
function asOneOfSeveral(table: SourceTable, mapping: Mapping): Mapping {
  if (mapping.layout !== "steps" || mapping.observation.cut?.at !== "day") return mapping;
  const whole: Mapping = { ...mapping, observation: { columns: mapping.observation.columns } };
  const [fromMs, toMs] = spanOf(readLog(table, whole).log, 0);
  return toMs - fromMs < 0.6 * DAY_MS ? whole : mapping;
}

function orElse<Result>(attempt: () => Result, fallback: Result): Result {
  try {
    return attempt();
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return fallback;
  }
}

type Options = {
  /** The files that the log has already. */
  earlier?: MappedTable[];
  /** The mapping that the user chose for another file with this header. */
  recall?: (table: SourceTable) => Mapping | undefined;
  choose?: (table: SourceTable) => Chosen;
};

/**
 * Files with the same header are read alike: as an earlier one is, as the user chose before, or as the largest suggests.
 * If a file numbers its observations afresh, its name becomes part of their ids.
 */
export function guessFiles(
  tables: SourceTable[],
  { earlier = [], recall, choose }: Options = {},
): (Guess & { isRecalled?: boolean })[] {
  const fits = (table: SourceTable, mapping: Mapping | undefined) =>
    mapping && orElse(() => readOnce({ table, mapping }) && mapping, undefined);
  const guesses = new Map<number, Guess & { isRecalled?: boolean }>();
  for (const [header, alike] of groupBy(tables, headerOf)) {
    const table = alike.reduce((a, b) => (b.rowCount > a.rowCount ? b : a));
    const sibling = earlier.findLast((each) => headerOf(each.table) === header)?.mapping;
    const [same, recalled] = [fits(table, sibling), sibling ? undefined : fits(table, recall?.(table))];
    const known = same ?? recalled;
    const chosen = choose?.(table) ?? {};
    const guess = known ? { mapping: known, isRecalled: !same } : guessReading(table, chosen);
    const isGuessedDays = !known && !chosen.observation && tables.length > 1;
    guesses.set(
      header,
      isGuessedDays
        ? { ...guess, mapping: orElse(() => asOneOfSeveral(table, guess.mapping), guess.mapping) }
        : guess,
    );
  }
  const own = tables.map((table) => guesses.get(headerOf(table)) as Guess);
  if (
    earlier.length + tables.length === 1 ||
    tables.some((table) => choose?.(table).observation?.columns.length)
  )
    return own;
  const files = [...earlier, ...tables.map((table, t) => ({ table, mapping: own[t].mapping }))];
  const restarts = orElse(() => filesWithOwnIds(files), []).some((file) => file >= earlier.length);
  return restarts ? own.map((guess) => ({ ...guess, mapping: withFileInId(guess.mapping, true) })) : own;
}
