import { namesActor, namesRoom, observationRank, taskRank } from "../cells/column-names";
import { combine, isWrittenOnce } from "../layout/grouping";
import { phaseOf, splitMark } from "../layout/phase";
import { FILE_COLUMN } from "../table/file-names";
import { best, changeShare, countRuns, type Profile } from "./profile";

/** The column that names observations, if one does. `candidates` are neither times nor the task. */
export function guessId(candidates: Profile[]): Profile | undefined {
  const usable = candidates.filter((profile) => profile.distinct > 0 && profile.name !== FILE_COLUMN);
  return best(usable, namedScore) ?? best(usable, unnamedScore);
}

function namedScore(profile: Profile): number {
  const rank = observationRank(profile.name);
  const rows = profile.codes.length;
  if (rank === 0 || (rank < 5 && profile.distinct > 0.9 * rows)) return 0;
  // "Activity id" numbers either the tasks or the visits, and only a visit's number is constant over several rows.
  if (rank === 1 && (namesActor(profile.name) || taskRank(profile.name) > 0) && unnamedScore(profile) === 0)
    return 0;
  return rank + profile.filledShare / 2 - (profile.distinct === rows && rows > 1 ? 0.9 : 0);
}

/** The rows of one id lie close together. Of the columns for which that holds, the one with most values wins. */
function unnamedScore(profile: Profile): number {
  const { codes, distinct } = profile;
  const measured = profile.kind === "number" && profile.sample.some((text) => /[.,]/.test(text));
  if (measured || namesRoom(profile.name) || distinct < 2) return 0;
  if (profile.filledShare < 0.95)
    return isWrittenOnce(codes) && profile.filledShare * codes.length <= distinct ? distinct : 0;
  if (distinct > 0.7 * codes.length) return 0;
  const runs = countRuns(codes);
  if (runs <= 2.5 * distinct && runs <= 0.7 * codes.length) return (distinct * distinct) / runs;

  const first = new Map<number, number>();
  const spans = new Map<number, number>();
  codes.forEach((code, row) => {
    if (!first.has(code)) first.set(code, row);
    spans.set(code, row - (first.get(code) ?? row));
  });
  const typicalSpan = codes.reduce((sum, code) => sum + (spans.get(code) ?? 0), 0) / codes.length;
  return distinct >= 10 && typicalSpan < codes.length / 5 ? distinct / 4 : 0;
}

/**
 * A second column to tell apart observations that share a number, as when numbering starts again for each
 * ward or day: every id is in a few solid blocks of rows, and with this column in exactly one.
 */
export function guessQualifier(id: Profile, others: Profile[]): Profile | undefined {
  const runs = countRuns(id.codes);
  if (runs < id.distinct * 1.2 || runs > id.codes.length / 2 || id.filledShare < 1) return undefined;
  const blocks = id.codes.slice();
  for (let row = 0, block = 0; row < blocks.length; row++) {
    if (row > 0 && id.codes[row] !== id.codes[row - 1]) block++;
    blocks[row] = block;
  }
  const separates = (other: Profile): boolean =>
    other.filledShare === 1 &&
    countRuns(other.codes) <= runs / 2 &&
    changeShare(other, blocks) === 0 &&
    combine([id, other], " ").values.length - 1 === runs;
  return best(others, (other) => (separates(other) ? 1 / other.distinct : 0));
}

/** Whether begin and end marks balance within each id. They do not if the column only names the sensor that fired. */
export function keepsMarksTogether(id: Profile, marks: Profile): boolean {
  if (marks.filledShare >= 0.9 || observationRank(id.name) > 1) return true;
  const phases = marks.values.map((text) => splitMark(text)?.phase ?? phaseOf(text));
  const open = new Array<number>(id.values.length).fill(0);
  let starts = 0;
  marks.codes.forEach((code, row) => {
    if (phases[code] === "start") starts++;
    open[id.codes[row]] += Number(phases[code] === "start") - Number(phases[code] === "complete");
  });
  return open.reduce((sum, count) => sum + Math.abs(count), 0) <= starts / 2;
}

/** Whether files number their observations each for itself, rather than sharing them. */
export function idsRestartInEachFile(id: Profile, file: Profile): boolean {
  const ids = id.column.coded();
  const pairs = combine([ids, file.column.coded()], " ").values.length - 1;
  return pairs >= (ids.values.length - 1) * 1.3;
}

/** A numbered room or bed that stays the same for a few rows at a time. */
export function guessRoom(candidates: Profile[]): Profile | undefined {
  return candidates.find(
    (profile) =>
      namesRoom(profile.name) &&
      profile.distinct > 1 &&
      profile.sample.some((text) => /\d|^.$/.test(text)) &&
      (countRuns(profile.codes) < profile.codes.length || isWrittenOnce(profile.codes)),
  );
}
